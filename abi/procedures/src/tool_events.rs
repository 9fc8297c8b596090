//! The tool interface's events. Ferry has no event types and no sources, as the standard allows, so
//! no index, name or handle of one is valid.

use ferry_boundary::kinds::*;
use ferry_mpi::Class::{self, ToolInvalidHandle, ToolInvalidIndex, ToolInvalidName};
use ferry_mpi::tools::refusal;

use crate::tools::answer;

fn refuse(mpi: &mut Mpi, class: Class) -> Result<()> {
    mpi.tools().and(Err(refusal(class)))
}

/// Gives the number of sources of events, which is zero.
pub fn t_source_get_num(mpi: Anytime, num_sources: Out<Length>) -> Result<()> {
    mpi.tools()?;
    answer(&num_sources, Length(0))
}

/// Describes a source of events.
pub fn t_source_get_info(
    mpi: Anytime,
    _source_index: i32,
    _name: ToolText,
    _name_len: ToolTextLength,
    _desc: ToolText,
    _desc_len: ToolTextLength,
    _ordering: SourceOrderPointer,
    _ticks_per_second: Wanted<Out<i64>>,
    _max_ticks: Wanted<Out<i64>>,
    _info: Wanted<Out<Handle<Info>>>,
) -> Result<()> {
    refuse(mpi, ToolInvalidIndex)
}

/// Reads a source's clock.
pub fn t_source_get_timestamp(mpi: Anytime, _source_index: i32, _timestamp: Out<i64>) -> Result<()> {
    refuse(mpi, ToolInvalidIndex)
}

/// Gives the number of event types, which is zero.
pub fn t_event_get_num(mpi: Anytime, num_events: Out<Length>) -> Result<()> {
    mpi.tools()?;
    answer(&num_events, Length(0))
}

/// Describes an event type.
pub fn t_event_get_info(
    mpi: Anytime,
    _event_index: i32,
    _name: ToolText,
    _name_len: ToolTextLength,
    _verbosity: Wanted<Out<UserBasic>>,
    _array_of_datatypes: OutArray<Handle<Datatype>>,
    _array_of_displacements: OutArray<isize>,
    _num_elements: Wanted<InOut<i32>>,
    _enumtype: Wanted<Out<ToolEnum>>,
    _info: Wanted<Out<Handle<Info>>>,
    _desc: ToolText,
    _desc_len: ToolTextLength,
    _bind: Wanted<Out<NoObject>>,
) -> Result<()> {
    refuse(mpi, ToolInvalidIndex)
}

/// Finds an event type by its name.
pub fn t_event_get_index(mpi: Anytime, _name: String, _event_index: Out<Length>) -> Result<()> {
    refuse(mpi, ToolInvalidName)
}

/// Registers for an event type.
pub fn t_event_handle_alloc(
    mpi: Anytime,
    _event_index: i32,
    _obj_handle: Address,
    _info: Option<Rc<Info>>,
    _event_registration: Out<EventRegistration>,
) -> Result<()> {
    refuse(mpi, ToolInvalidIndex)
}

/// Sets a registration's hints.
pub fn t_event_handle_set_info(
    mpi: Anytime,
    _event_registration: EventRegistration,
    _info: Option<Rc<Info>>,
) -> Result<()> {
    refuse(mpi, ToolInvalidHandle)
}

/// Gives a registration's hints.
pub fn t_event_handle_get_info(
    mpi: Anytime,
    _event_registration: EventRegistration,
    _info_used: Out<Handle<Info>>,
) -> Result<()> {
    refuse(mpi, ToolInvalidHandle)
}

/// Sets the function that a registration's events call.
pub fn t_event_register_callback(
    mpi: Anytime,
    _event_registration: EventRegistration,
    _cb_safety: CallbackSafety,
    _info: Option<Rc<Info>>,
    _user_data: Address,
    _event_cb_function: EventFunction,
) -> Result<()> {
    refuse(mpi, ToolInvalidHandle)
}

/// Sets a callback's hints.
pub fn t_event_callback_set_info(
    mpi: Anytime,
    _event_registration: EventRegistration,
    _cb_safety: CallbackSafety,
    _info: Option<Rc<Info>>,
) -> Result<()> {
    refuse(mpi, ToolInvalidHandle)
}

/// Gives a callback's hints.
pub fn t_event_callback_get_info(
    mpi: Anytime,
    _event_registration: EventRegistration,
    _cb_safety: CallbackSafety,
    _info_used: Out<Handle<Info>>,
) -> Result<()> {
    refuse(mpi, ToolInvalidHandle)
}

/// Ends a registration.
pub fn t_event_handle_free(
    mpi: Anytime,
    _event_registration: EventRegistration,
    _user_data: Address,
    _free_cb_function: EventFreeFunction,
) -> Result<()> {
    refuse(mpi, ToolInvalidHandle)
}

/// Sets the function that hears of lost events.
pub fn t_event_set_dropped_handler(
    mpi: Anytime,
    _event_registration: EventRegistration,
    _dropped_cb_function: EventDroppedFunction,
) -> Result<()> {
    refuse(mpi, ToolInvalidHandle)
}

/// Reads one element of an event.
pub fn t_event_read(
    mpi: Anytime,
    _event_instance: EventInstance,
    _element_index: i32,
    _buffer: Address,
) -> Result<()> {
    refuse(mpi, ToolInvalidHandle)
}

/// Copies an event's data.
pub fn t_event_copy(mpi: Anytime, _event_instance: EventInstance, _buffer: Address) -> Result<()> {
    refuse(mpi, ToolInvalidHandle)
}

/// Gives an event's time.
pub fn t_event_get_timestamp(
    mpi: Anytime,
    _event_instance: EventInstance,
    _event_timestamp: Out<i64>,
) -> Result<()> {
    refuse(mpi, ToolInvalidHandle)
}

/// Gives an event's source.
pub fn t_event_get_source(
    mpi: Anytime,
    _event_instance: EventInstance,
    _source_index: Out<Length>,
) -> Result<()> {
    refuse(mpi, ToolInvalidHandle)
}
