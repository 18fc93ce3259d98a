// A game that reads the clock or asks for true randomness cannot be replayed, and one that quits
// cannot be searched. In our copy of a project those calls go to assets/godot/common/stand_ins.gd.
#pragma once

// A script, or a scene or resource that may hold scripts, with those calls replaced. No line moves.
// The caller frees it.
char *stand_ins_apply(const char *source);
