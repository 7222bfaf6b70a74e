// Compiles the file named by KILN_KERNEL_FILE once for each kind of Lanes, so that a kernel is written only once.
// Templates cannot do this: a function's instruction set is not a template parameter.

#if KILN_HAS_VECTORS

namespace kiln::detail {
inline namespace KILN_ISA {

#if !KILN_HAS_AVX2 || KILN_CHOOSES_AVX2
namespace paired {
#define KILN_KERNEL_INLINE KILN_PAIRED_INLINE
#include KILN_KERNEL_FILE
#undef KILN_KERNEL_INLINE
}  // namespace paired
#endif

#if KILN_HAS_AVX2
KILN_BEGIN_AVX2
namespace avx2 {
#define KILN_KERNEL_INLINE KILN_ALWAYS_INLINE
#include KILN_KERNEL_FILE
#undef KILN_KERNEL_INLINE
}  // namespace avx2
KILN_END_AVX2
#endif

}  // namespace KILN_ISA
}  // namespace kiln::detail

#endif

#undef KILN_KERNEL_FILE
