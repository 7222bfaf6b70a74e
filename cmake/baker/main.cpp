// Release 1's manual has people compile this path.

#include "../../tools/kiln-bake/main.cpp"  // NOLINT(bugprone-suspicious-include)
