# Writes the ground of terrain.awk as a PGM of `side` by `side`. Its step is 1/1024, and it lies 16 higher.
BEGIN {
    printf "P2 %d %d 65535\n", side, side
    for (z = 0; z < side; ++z)
        for (x = 0; x < side; ++x) printf "%d\n", 16384 * (1 + sin(x / 40) * cos(z / 30))
}
