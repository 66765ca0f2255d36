//! For tests: makes this thread's disk fail, or cuts its process off.

use std::cell::{Cell, RefCell};
use std::io;

pub use super::disk::Step;

#[derive(Clone, Copy, Debug)]
pub enum Trouble {
    Fails(io::ErrorKind),
    /// The process is killed: this step and every later one does nothing.
    Cut,
}

type Plan = Box<dyn FnMut(Step) -> Option<Trouble>>;

thread_local! {
    static PLAN: RefCell<Option<Plan>> = const { RefCell::new(None) };
    static IS_CUT: Cell<bool> = const { Cell::new(false) };
}

/// Does `work` with `plan` asked before each step, and says whether it was cut off.
pub fn under<T>(plan: impl FnMut(Step) -> Option<Trouble> + 'static, work: impl FnOnce() -> T) -> (T, bool) {
    PLAN.set(Some(Box::new(plan)));
    let done = work();
    PLAN.set(None);
    (done, IS_CUT.replace(false))
}

pub(super) fn before(step: Step) -> io::Result<()> {
    match if IS_CUT.get() { Some(Trouble::Cut) } else { PLAN.with_borrow_mut(|plan| plan.as_mut()?(step)) } {
        None => Ok(()),
        Some(Trouble::Fails(kind)) => Err(kind.into()),
        Some(Trouble::Cut) => {
            IS_CUT.set(true);
            Err(io::ErrorKind::Interrupted.into())
        }
    }
}
