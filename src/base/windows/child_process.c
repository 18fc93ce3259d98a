// A child on Windows. It runs in a job, which the system ends when our handle to it closes.
#include "child_process.h"

#include "command_line.h"
#include "heap.h"
#include "system.h"
#include "wide.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { PIPE_SIZE = 1 << 16, STOP_MS = 5000 };
enum { INPUT_PIPE = CHILD_STREAMS, PIPES }; // the first two are the ChildStreams

// Our end of a pipe, with at most one read or write under way.
typedef struct {
    HANDLE handle; // NULL once closed
    OVERLAPPED transfer;
    bool busy;
    char buffer[PIPE_SIZE];
} Pipe;

struct ChildProcess {
    HANDLE job, process;
    bool ended;
    Pipe pipes[PIPES];
};

static HANDLE or_null(HANDLE handle)
{
    return handle == INVALID_HANDLE_VALUE ? NULL : handle; // NOLINT(performance-no-int-to-ptr)
}

static void close_handle(HANDLE *handle)
{
    if (*handle) {
        CloseHandle(*handle);
        *handle = NULL;
    }
}

// Only a named pipe can be used without waiting. Returns the child's end, or NULL.
static HANDLE pipe_open(Pipe *pipe, bool is_input)
{
    static atomic_uint made;
    wchar_t *name = wide_from_text(
        word_format("\\\\.\\pipe\\hangtime-%ld-%u", system_process_id(), made++).text);
    DWORD mode = (is_input ? PIPE_ACCESS_OUTBOUND : PIPE_ACCESS_INBOUND) | FILE_FLAG_OVERLAPPED |
                 FILE_FLAG_FIRST_PIPE_INSTANCE;
    pipe->handle = or_null(
        CreateNamedPipeW(name, mode, PIPE_REJECT_REMOTE_CLIENTS, 1, PIPE_SIZE, PIPE_SIZE, 0, NULL));
    pipe->transfer.hEvent = CreateEventW(NULL, TRUE, FALSE, NULL);
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    DWORD access =
        is_input ? GENERIC_READ | FILE_WRITE_ATTRIBUTES : GENERIC_WRITE | FILE_READ_ATTRIBUTES;
    HANDLE theirs = pipe->handle
                        ? or_null(CreateFileW(name, access, 0, &inherited, OPEN_EXISTING, 0, NULL))
                        : NULL;
    free(name);
    return theirs;
}

static void pipe_close(Pipe *pipe)
{
    if (pipe->busy) { // the system must be done with the buffer
        CancelIoEx(pipe->handle, &pipe->transfer);
        GetOverlappedResult(pipe->handle, &pipe->transfer, &(DWORD){0}, TRUE);
        pipe->busy = false;
    }
    close_handle(&pipe->handle);
    close_handle(&pipe->transfer.hEvent);
}

// Takes the result of the ReadFile or WriteFile that began a transfer.
static void pipe_began(Pipe *pipe, BOOL done)
{
    pipe->busy = done || GetLastError() == ERROR_IO_PENDING;
    if (!pipe->busy) {
        pipe_close(pipe);
    }
}

// The size of the transfer that has just finished; else 0.
static size_t pipe_finish(Pipe *pipe)
{
    DWORD size = 0;
    if (pipe->busy && GetOverlappedResult(pipe->handle, &pipe->transfer, &size, FALSE)) {
        pipe->busy = false;
        return size;
    }
    if (pipe->busy && GetLastError() != ERROR_IO_INCOMPLETE) {
        pipe->busy = false;
        pipe_close(pipe);
    }
    return 0;
}

static HANDLE job_new(void)
{
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                                       JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION};
    HANDLE job = CreateJobObjectW(NULL, NULL);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    return job;
}

// The child is born in its job, and inherits its own three pipes and no other child's.
static bool create_process(ChildProcess *child, const Program *program, HANDLE *theirs)
{
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(NULL, 2, 0, &size);
    STARTUPINFOEXW startup = {{.cb = sizeof startup,
                               .dwFlags = STARTF_USESTDHANDLES,
                               .hStdInput = theirs[INPUT_PIPE],
                               .hStdOutput = theirs[CHILD_STDOUT],
                               .hStdError = theirs[CHILD_STDERR]},
                              heap_alloc(size, 1)};
    InitializeProcThreadAttributeList(startup.lpAttributeList, 2, 0, &size);
    UpdateProcThreadAttribute(startup.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, theirs,
                              PIPES * sizeof *theirs, NULL, NULL);
    UpdateProcThreadAttribute(startup.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_JOB_LIST,
                              &child->job, sizeof child->job, NULL, NULL);
    wchar_t *line = command_line_of(&program->arguments);
    wchar_t *environment = environment_block_with(&program->environment);
    wchar_t *folder = program->folder ? wide_from_path(program->folder) : NULL;
    DWORD flags = EXTENDED_STARTUPINFO_PRESENT | CREATE_UNICODE_ENVIRONMENT | CREATE_NO_WINDOW |
                  CREATE_NEW_PROCESS_GROUP;
    PROCESS_INFORMATION made = {0};
    bool created = with_errno(CreateProcessW(NULL, line, NULL, NULL, TRUE, flags, environment,
                                             folder, &startup.StartupInfo, &made));
    child->process = made.hProcess;
    close_handle(&made.hThread);
    DeleteProcThreadAttributeList(startup.lpAttributeList);
    free(startup.lpAttributeList);
    free(folder);
    free(environment);
    free(line);
    return created;
}

ChildProcess *child_start(const Program *program)
{
    const char *name = program->arguments.items[0];
    if (text_ends_with(name, ".bat") || text_ends_with(name, ".cmd")) {
        errno = ENOEXEC; // Windows would hand it to a shell, which reads arguments in its own way
        return NULL;
    }
    ChildProcess *child = heap_alloc(1, sizeof *child);
    child->job = job_new();
    bool started = with_errno(child->job != NULL);
    HANDLE theirs[PIPES] = {0};
    for (int i = 0; i < PIPES && started; i++) {
        theirs[i] = pipe_open(&child->pipes[i], i == INPUT_PIPE);
        started = with_errno(theirs[i] != NULL);
    }
    started = started && create_process(child, program, theirs);
    for (int i = 0; i < PIPES; i++) {
        close_handle(&theirs[i]);
    }
    if (!started) {
        child_stop(child);
        return NULL;
    }
    return child;
}

size_t child_write(ChildProcess *child, const char *bytes, size_t size)
{
    Pipe *pipe = &child->pipes[INPUT_PIPE];
    pipe_finish(pipe);
    if (pipe->busy || !pipe->handle) {
        return 0;
    }
    size = size < PIPE_SIZE ? size : PIPE_SIZE;
    memcpy(pipe->buffer, bytes, size);
    pipe_began(pipe, WriteFile(pipe->handle, pipe->buffer, (DWORD)size, NULL, &pipe->transfer));
    return size;
}

void child_close_input(ChildProcess *child)
{
    pipe_close(&child->pipes[INPUT_PIPE]);
}

bool child_read(ChildProcess *child, int most_ms, bool until_writable, ChildOutput *output)
{
    *output = (ChildOutput){{child->pipes[CHILD_STDOUT].buffer, child->pipes[CHILD_STDERR].buffer}};
    HANDLE waits[PIPES + 1];
    DWORD count = 0;
    for (int i = 0; i < CHILD_STREAMS; i++) {
        Pipe *pipe = &child->pipes[i];
        if (pipe->handle && !pipe->busy) {
            pipe_began(pipe,
                       ReadFile(pipe->handle, pipe->buffer, PIPE_SIZE, NULL, &pipe->transfer));
        }
        if (pipe->busy) {
            waits[count++] = pipe->transfer.hEvent;
        }
    }
    if (child->ended && count == 0) {
        return false;
    }
    if (until_writable && child->pipes[INPUT_PIPE].handle) {
        waits[count++] = child->pipes[INPUT_PIPE].transfer.hEvent;
    }
    if (!child->ended) {
        waits[count++] = child->process;
    }
    DWORD woken = WaitForMultipleObjects(count, waits, FALSE, (DWORD)most_ms) - WAIT_OBJECT_0;
    if (woken >= count) {
        return !child->ended; // whatever still holds a pipe open is not the child
    }
    if (waits[woken] == child->process) {
        child->ended = true;
        TerminateJobObject(child->job, 1);
    }
    for (int i = 0; i < CHILD_STREAMS; i++) {
        output->size[i] = pipe_finish(&child->pipes[i]);
    }
    return true;
}

// Windows places the threads as it likes.
void child_claim_core(ChildProcess *child)
{
    (void)child;
}

void child_release_core(ChildProcess *child)
{
    (void)child;
}

ChildEnd child_end(const ChildProcess *child)
{
    DWORD code = 0;
    GetExitCodeProcess(child->process, &code);
    bool is_exception = code >> 28 == 0xC;
    return is_exception ? (ChildEnd){.crash = word_format("exception 0x%08lX", code)}
                        : (ChildEnd){(int)code};
}

void child_stop(ChildProcess *child)
{
    if (!child) {
        return;
    }
    if (child->process) {
        TerminateJobObject(child->job, 1);
        WaitForSingleObject(child->process, STOP_MS);
    }
    for (int i = 0; i < PIPES; i++) {
        pipe_close(&child->pipes[i]);
    }
    close_handle(&child->process);
    close_handle(&child->job);
    free(child);
}
