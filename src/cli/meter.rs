//! Shows on the terminal that a subcommand is still at work, and how far it has come.

use std::io::{self, IsTerminal};
use std::sync::LazyLock;
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// Work that is over sooner shows nothing.
const UNNOTICED_WAIT: Duration = Duration::from_millis(400);
const REDRAW: Duration = Duration::from_millis(120);

static BAR: LazyLock<ProgressBar> = LazyLock::new(|| ProgressBar::hidden().with_style(style("{spinner}")));

fn style(start: &str) -> ProgressStyle {
    let template = format!("{start} {{elapsed}}  {{wide_msg}} Ctrl+C stops it");
    ProgressStyle::with_template(&template).unwrap_or_else(|_| ProgressStyle::default_spinner())
}

pub fn start() {
    if io::stderr().is_terminal() {
        thread::spawn(|| {
            thread::sleep(UNNOTICED_WAIT);
            BAR.set_draw_target(ProgressDrawTarget::stderr());
            BAR.enable_steady_tick(REDRAW);
        });
    }
}

/// For work that is done in so many steps.
pub fn of_steps(steps: usize) -> &'static ProgressBar {
    BAR.set_length(steps as u64);
    BAR.set_style(style("{bar:20} {pos}/{len}"));
    &BAR
}

/// Takes the bar away for as long as something else is written.
pub fn aside(write: impl FnOnce()) {
    BAR.suspend(write);
}

pub fn finish() {
    BAR.finish_and_clear();
}
