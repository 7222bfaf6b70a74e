// Today's code beside the last release's, in one run.

#include <benchmarks/ratios.hpp>
#include <benchmarks/release/work.hpp>

namespace kiln::test {

void register_benchmarks() {
    using namespace release_benchmark;
    for (const NamedLevel& named : benchmark_levels()) {
        std::vector<Corners> triangles(named.mesh.triangles().size());
        for (std::size_t i = 0; i < triangles.size(); ++i)
            triangles[i] = std::bit_cast<Corners>(named.mesh.triangle(i));
        for (const Job& job : todays_jobs(triangles)) time_side(job.name, named.name, false, job.items, job.work);
        for (const Job& job : released_jobs(triangles)) time_side(job.name, named.name, true, job.items, job.work);
    }
}

}  // namespace kiln::test
