# Writes rolling ground of at least `triangles` triangles as OBJ.
BEGIN {
    n = int(sqrt(triangles / 2)) + 1
    for (z = 0; z <= n; ++z)
        for (x = 0; x <= n; ++x) printf "v %d %.6f %d\n", x, 16 * sin(x / 40) * cos(z / 30), z
    for (z = 0; z < n; ++z)
        for (x = 1; x <= n; ++x) {
            i = z * (n + 1) + x
            printf "f %d %d %d\nf %d %d %d\n", i, i + n + 1, i + n + 2, i, i + n + 2, i + 1
        }
}
