//! The calls to NVIDIA's driver.
#![allow(unsafe_code)]

use std::collections::BTreeMap;
use std::sync::Arc;

use cudarc::driver::sys::{
    self, CUdevice_attribute, CUevent_flags, CUfunction_attribute, CUresult,
};
use cudarc::driver::{
    CudaContext, CudaFunction, CudaSlice, CudaStream, DeviceRepr, DriverError, LaunchConfig,
    PushKernelArg,
};
use cudarc::nvrtc::Ptx;
use nqueens_checkerboard::Unit;
use nqueens_checkerboard_gpu_kernel::{
    ColumnChoice, PairWeights, Parameters, RowChoice, SMALLEST_STACK, WARP, shared_bytes,
};

use crate::launch::KernelLaunch;

const KERNEL: &str = include_str!("../kernel.ptx");
/// The compute capability that the kernel is compiled for.
const OLDEST_CARD: (i32, i32) = (7, 0);

const MOST_WARPS: u32 = 24;
/// So many warps on a multiprocessor keep it busy.
const ENOUGH_WARPS: u32 = 22;
/// Folding gains less than its larger table costs if that leaves room for fewer warps than this.
const FEWEST_WARPS_TO_FOLD: u32 = 12;

/// Why a card cannot count.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum CardError {
    #[error("there is no NVIDIA driver on this machine")]
    NoDriver,
    #[error("the NVIDIA driver finds no graphics card")]
    NoCard,
    #[error("there is no card {number}: this machine has {cards}, numbered from 0")]
    NoSuchCard { number: usize, cards: usize },
    #[error(
        "{card} is too old: it has compute capability {}.{}, and {}.{} is needed",
        .has.0, .has.1, OLDEST_CARD.0, OLDEST_CARD.1
    )]
    TooOld { card: String, has: (i32, i32) },
    #[error(
        "{card} has too little shared memory for n = {size}: a block may have {has} KB, \
         and needs {needs} KB"
    )]
    TooLittleMemory { card: String, size: usize, has: u32, needs: u32 },
    #[error("{card} counts wrongly: in a test at n = {size} it differs from the CPU")]
    CountsWrongly { card: String, size: usize },
    #[error("the NVIDIA driver says: {0}")]
    Driver(String),
}

impl From<DriverError> for CardError {
    fn from(error: DriverError) -> Self {
        match (error.0, error.error_string()) {
            (CUresult::CUDA_ERROR_NO_DEVICE, _) => Self::NoCard,
            (CUresult::CUDA_ERROR_STUB_LIBRARY, _) => Self::NoDriver,
            (_, Ok(words)) => Self::Driver(words.to_string_lossy().into()),
            (code, Err(_)) => Self::Driver(format!("{code:?}")),
        }
    }
}

/// How many cards the driver shows. There is at least one.
pub(crate) fn card_count() -> Result<usize, CardError> {
    // SAFETY: it only tries to load the driver's library. Without one, every other call would panic.
    if !unsafe { sys::is_culib_present() } {
        return Err(CardError::NoDriver);
    }
    match CudaContext::device_count()? {
        ..=0 => Err(CardError::NoCard),
        cards => Ok(cards as usize),
    }
}

/// A card with the kernel loaded.
pub(crate) struct Card {
    /// Its number and its model, for messages.
    pub(crate) name: String,
    context: Arc<CudaContext>,
    kernel: CudaFunction,
    most_shared_bytes: u32,
}

impl Card {
    /// Opens a card. Its number must be below the [count](card_count).
    pub(crate) fn open(number: usize) -> Result<Self, CardError> {
        let context = CudaContext::new(number)?;
        let name = format!("card {number} ({})", context.name()?);
        let capability = context.compute_capability()?;
        if capability < OLDEST_CARD {
            return Err(CardError::TooOld { card: name, has: capability });
        }
        // SAFETY: each buffer is only ever used on the stream that made it.
        unsafe { context.disable_event_tracking() };
        let kernel = context.load_module(Ptx::from_src(KERNEL))?.load_function("count_tasks")?;
        let most_shared = context
            .attribute(CUdevice_attribute::CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN)?;
        let limit = CUfunction_attribute::CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES;
        kernel.set_attribute(limit, most_shared)?;
        Ok(Self { name, context, kernel, most_shared_bytes: most_shared as u32 })
    }

    /// The fewest warps in a block that keep a multiprocessor busy, or else the number that keeps
    /// the most on it. There is none if not even one warp fits.
    fn occupancy(&self, parameters: Parameters) -> Result<Option<Occupancy>, CardError> {
        let mut best = Occupancy { warps_per_block: 0, resident_warps: 0 };
        for warps in 1..=MOST_WARPS {
            let bytes = shared_bytes(parameters, warps);
            if bytes > self.most_shared_bytes || best.resident_warps >= ENOUGH_WARPS {
                break;
            }
            let blocks = self.kernel.occupancy_max_active_blocks_per_multiprocessor(
                WARP * warps,
                bytes as usize,
                None,
            )?;
            if warps * blocks > best.resident_warps {
                best = Occupancy { warps_per_block: warps, resident_warps: warps * blocks };
            }
        }
        Ok((best.resident_warps > 0).then_some(best))
    }
}

/// The bytes of one of the kernel's arrays.
fn bytes<T: KernelInput>(array: &[T]) -> &[u8] {
    // SAFETY: a `KernelInput` has no padding, so all its bytes have values.
    unsafe { std::slice::from_raw_parts(array.as_ptr().cast(), size_of_val(array)) }
}

/// The types that are `repr(C)`, and hold only integers with no padding between them.
trait KernelInput {}
impl KernelInput for RowChoice {}
impl KernelInput for ColumnChoice {}
impl KernelInput for PairWeights {}

#[derive(Clone, Copy)]
struct Occupancy {
    warps_per_block: u32,
    /// The warps that a multiprocessor then runs at once.
    resident_warps: u32,
}

/// One thread's way to a card. With several, the end of one launch overlaps the start of the next.
pub(crate) struct Stream {
    card: Arc<Card>,
    stream: Arc<CudaStream>,
    /// The kernel's three arrays and its sums. They grow as needed.
    buffers: [CudaSlice<u8>; 3],
    sums: CudaSlice<u64>,
    /// By the width of the table and the capacity of a stack.
    occupancies: BTreeMap<(u32, u32), Option<Occupancy>>,
}

/// A value that the kernel gets as an argument.
#[repr(transparent)]
struct KernelArgument(Parameters);
// SAFETY: `Parameters` is `repr(C)`, and holds only integers.
unsafe impl DeviceRepr for KernelArgument {}

impl Stream {
    pub(crate) fn new(card: Arc<Card>) -> Result<Self, CardError> {
        let stream = card.context.new_stream()?;
        let buffer = || stream.alloc_zeros(1);
        let (buffers, sums) = ([buffer()?, buffer()?, buffer()?], stream.alloc_zeros(1)?);
        Ok(Self { card, stream, buffers, sums, occupancies: BTreeMap::new() })
    }

    /// The launch for a unit that suits this card best, and the warps in each of its blocks.
    pub(crate) fn prepare(&mut self, unit: &Unit<'_>) -> Result<(KernelLaunch, u32), CardError> {
        let mut launch = KernelLaunch::new(unit, true);
        let resident = self.occupancy(launch.parameters)?.map_or(0, |fit| fit.resident_warps);
        if resident < FEWEST_WARPS_TO_FOLD {
            launch = KernelLaunch::new(unit, false);
        }
        if self.occupancy(launch.parameters)?.is_none() {
            launch.parameters.stack_capacity = SMALLEST_STACK;
        }
        match self.occupancy(launch.parameters)? {
            Some(occupancy) => Ok((launch, occupancy.warps_per_block)),
            None => Err(CardError::TooLittleMemory {
                card: self.card.name.clone(),
                size: unit.grid.rows,
                has: self.card.most_shared_bytes / 1024,
                needs: shared_bytes(launch.parameters, 1).div_ceil(1024),
            }),
        }
    }

    fn occupancy(&mut self, parameters: Parameters) -> Result<Option<Occupancy>, CardError> {
        let key = (parameters.odd_width, parameters.stack_capacity);
        if !self.occupancies.contains_key(&key) {
            self.card.context.bind_to_thread()?;
            self.occupancies.insert(key, self.card.occupancy(parameters)?);
        }
        Ok(self.occupancies[&key])
    }

    /// Runs the kernel, and gives its sums.
    pub(crate) fn run(&mut self, launch: &KernelLaunch, warps: u32) -> Result<Vec<u64>, CardError> {
        let Self { card, stream, buffers, sums, .. } = self;
        let arrays = [bytes(&launch.rows), bytes(&launch.columns), bytes(&launch.pair_weights)];
        for (buffer, array) in buffers.iter_mut().zip(arrays) {
            if buffer.len() < array.len() {
                *buffer = stream.alloc_zeros(array.len())?;
            }
            stream.memcpy_htod(array, buffer)?;
        }
        if sums.len() < launch.sums() {
            *sums = stream.alloc_zeros(launch.sums())?;
        }
        stream.memset_zeros(sums)?;
        let configuration = LaunchConfig {
            grid_dim: (launch.columns.len() as u32, launch.rows.len() as u32, 1),
            block_dim: (WARP * warps, 1, 1),
            shared_mem_bytes: shared_bytes(launch.parameters, warps),
        };
        let (parameters, [rows, columns, pair_weights]) =
            (KernelArgument(launch.parameters), &*buffers);
        let mut call = stream.launch_builder(&card.kernel);
        call.arg(&parameters).arg(rows).arg(columns).arg(pair_weights).arg(&mut *sums);
        // SAFETY: these are the arguments of `count_tasks`. The grid has the lengths of the arrays,
        // and the shared memory is what the kernel asks for.
        unsafe { call.launch(configuration)? };
        // A thread that waits for such an event sleeps. Waiting for the stream would keep a core busy.
        stream.record_event(Some(CUevent_flags::CU_EVENT_BLOCKING_SYNC))?.synchronize()?;
        let mut results = stream.clone_dtoh(sums)?;
        stream.synchronize()?;
        results.truncate(launch.sums());
        Ok(results)
    }
}
