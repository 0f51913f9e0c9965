//! The Fortran calls whose arguments differ from C's. Each returns a status, which a caller that
//! takes it for a subroutine never reads.

use std::ffi::{c_char, c_int};

use gpu_solve_loader::Reference;

use crate::export::export;
use crate::framework::{self as c, Text};
use crate::outcome::{self, LAST};
use crate::status::Status;

/// Writes a status's message to stderr, in one piece.
fn say(status: c_int) -> Status {
    let last = LAST.get();
    let info = if last.status as c_int == status { last.info } else { 0 };
    let name = outcome::words(status)[0].to_string_lossy();
    gpu_solve_loader::say(format_args!("{name}. {}", outcome::describe(status, info)));
    Status::NoError
}

fn stop_unless_fine(status: c_int) -> Status {
    if status != 0 {
        say(status);
        std::process::exit(1);
    }
    Status::NoError
}

export!(cula_initialize () c::culaInitialize());
export!(cula_shutdown () c::culaShutdown());
export!(cula_free_buffers cula_freebuffers () c::culaFreeBuffers());

export!(cula_check_status cula_checkstatus (status: &c_int) stop_unless_fine(*status));
export!(cula_get_status_string cula_getstatusstring (status: &c_int) say(*status));
// Some programs pass an array of single characters, so the hidden length is of no use.
export!(cula_get_error_info_string cula_geterrorinfostring
    (status: &c_int, info: &c_int, start: *mut c_char, size: &c_int)
    Text { start, size: *size, is_terminated: false }.error(*status, *info));

export!(cula_select_device cula_selectdevice (dev: &c_int) c::culaSelectDevice(*dev));
export!(cula_get_device_info cula_getdeviceinfo (dev: &c_int, start: *mut c_char, size: &c_int)
    Text { start, size: *size, is_terminated: false }.device(*dev));

export!(cula_get_optimal_pitch cula_getoptimalpitch
    (pitch: Option<&mut c_int>, rows: &c_int, cols: &c_int, elesize: &c_int)
    c::culaGetOptimalPitch(pitch, *rows, *cols, *elesize));
export!(cula_device_malloc cula_devicemalloc
    (mem: Option<&mut Reference>, pitch: Option<&mut c_int>, rows: &c_int, cols: &c_int, elesize: &c_int)
    c::culaDeviceMalloc(mem, pitch, *rows, *cols, *elesize));
export!(cula_device_free cula_devicefree (mem: &Reference) c::culaDeviceFree(*mem));
