#include "hauls.h"

#include "array.h"

#include <string.h>

// Even a game with no coins has one word for each haul.
static size_t haul_size(const Archive *archive)
{
    return (size_t)max_of(coin_words(archive->info->coin_count), 1) * sizeof(uint64_t);
}

static uint64_t *words_of(const Archive *archive, int32_t haul)
{
    return archive->haul_words + (size_t)haul * haul_size(archive) / sizeof(uint64_t);
}

int32_t haul_number(Archive *archive, const CoinSet *coins)
{
    int coin_count = archive->info->coin_count;
    uint64_t hash = hash_start(0);
    for (int i = 0; i < coin_words(coin_count); i++) {
        hash = hash_mix(hash_mix(hash, coins->words[i]), coins->words[i] >> 32);
    }
    int64_t haul = hash_set_number(&archive->haul_numbers, hash, &archive->budget);
    if (haul == archive->haul_count &&
        array_try_grow(&archive->haul_words, (size_t)haul, haul_size(archive), &archive->budget) &&
        TRY_APPEND(archive->hauls, archive->haul_count, &archive->budget,
                   (Haul){coin_set_count(coins, coin_count), -1})) {
        memcpy(words_of(archive, (int32_t)haul), coins->words, haul_size(archive));
        coin_set_join(&archive->touched, coins->words, coin_count);
    }
    return haul >= 0 && haul < archive->haul_count ? (int32_t)haul : 0;
}

bool haul_has(const Archive *archive, int32_t haul, int coin)
{
    return bits_have(words_of(archive, haul), coin);
}

bool haul_has_unreached(const Archive *archive, int32_t haul)
{
    for (int i = 0; i < coin_words(archive->info->coin_count); i++) {
        if (words_of(archive, haul)[i] & ~archive->reached.words[i]) {
            return true;
        }
    }
    return false;
}

CoinSet archive_coins(const Archive *archive, int32_t haul)
{
    CoinSet coins = {0};
    coin_set_join(&coins, words_of(archive, haul), archive->info->coin_count);
    return coins;
}
