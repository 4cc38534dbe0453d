//! From ordinary code into code that is compiled for an instruction set.

/// A function for each instruction set, which only runs `work`. What is inlined into it is compiled
/// for that set. Each use of [`vectorise!`](crate::vectorise) has its own, so that a profiler tells
/// them apart.
pub trait Entrance {
    /// For any CPU.
    fn portable<R>(work: impl FnOnce() -> R) -> R;

    /// # Safety
    ///
    /// The CPU must have what [`Avx2::detect`](crate::Avx2::detect) looks for.
    #[cfg(target_arch = "x86_64")]
    unsafe fn avx2<R>(work: impl FnOnce() -> R) -> R;

    /// # Safety
    ///
    /// The CPU must have what [`Avx512::detect`](crate::Avx512::detect) looks for.
    #[cfg(target_arch = "x86_64")]
    unsafe fn avx512<R>(work: impl FnOnce() -> R) -> R;
}

/// `vectorise!(kernel, Name, work)` is the value of `work`, compiled for the kernel's instruction
/// set. A profiler shows it as `Name`. Whatever `work` calls must be `#[inline(always)]`.
#[doc(hidden)]
#[macro_export]
macro_rules! vectorise {
    ($kernel:expr, $name:ident, $work:expr) => {{
        struct $name;

        #[allow(unsafe_code)]
        impl $crate::Entrance for $name {
            #[inline(never)]
            fn portable<R>(work: impl FnOnce() -> R) -> R {
                work()
            }

            #[cfg(target_arch = "x86_64")]
            #[target_feature(enable = "avx2,bmi1,popcnt")]
            unsafe fn avx2<R>(work: impl FnOnce() -> R) -> R {
                work()
            }

            #[cfg(target_arch = "x86_64")]
            #[target_feature(enable = "avx512f,avx512bw,avx512bitalg,avx512vbmi,avx512vbmi2")]
            #[target_feature(enable = "bmi1,popcnt")]
            unsafe fn avx512<R>(work: impl FnOnce() -> R) -> R {
                work()
            }
        }

        $crate::Kernel::enter::<$name, _>(
            $kernel,
            #[inline(always)]
            || $work,
        )
    }};
}
