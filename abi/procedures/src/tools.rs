//! The tool interface: variables, enumerations and categories.

use ferry_boundary::Process;
use ferry_boundary::kinds::*;
use ferry_datatype::Basic;
use ferry_mpi::Class;
use ferry_mpi::tools::{Action, SWITCH, item, refusal};
use ferry_settings::Form;

const SWITCH_ENUM: ToolEnum = ToolEnum(4096);
const NO_ENUM: ToolEnum = ToolEnum(0);

pub(crate) fn answer<T>(out: &Out<T>, value: T) -> Result<()> {
    out.set(value);
    Ok(())
}

fn found(index: Option<usize>) -> Result<Length> {
    index.map(Length).ok_or_else(|| refusal(Class::ToolInvalidName))
}

fn list(mut indices: Vec<usize>, len: Length, out: &OutArray<Length>) -> Result<()> {
    indices.truncate(len.0);
    out.write(indices.into_iter().map(Length))
}

fn check_enum(mpi: &mut Mpi, enumtype: ToolEnum) -> Result<()> {
    mpi.tools()?;
    if enumtype.0 == SWITCH_ENUM.0 { Ok(()) } else { Err(refusal(Class::ToolInvalidHandle)) }
}

/// Starts the tool interface, or counts one more user of it.
pub fn t_init_thread(mpi: Anytime, required: ThreadLevel, provided: Out<ThreadLevel>) -> Result<()> {
    mpi.init_tools(&Process);
    answer(&provided, required)
}

/// Counts one user of the tool interface less.
pub fn t_finalize(mpi: Anytime) -> Result<()> {
    mpi.tools()?.finalize();
    Ok(())
}

/// Gives an enumeration's name and its number of items.
pub fn t_enum_get_info(
    mpi: Anytime,
    enumtype: ToolEnum,
    num: Wanted<Out<Length>>,
    name: ToolText,
    name_len: ToolTextLength,
) -> Result<()> {
    check_enum(mpi, enumtype)?;
    num.set(Length(SWITCH.1.len()));
    name.set(&name_len, SWITCH.0, mpi)
}

/// Gives an item of an enumeration.
pub fn t_enum_get_item(
    mpi: Anytime,
    enumtype: ToolEnum,
    index: i32,
    value: Wanted<Out<i32>>,
    name: ToolText,
    name_len: ToolTextLength,
) -> Result<()> {
    check_enum(mpi, enumtype)?;
    name.set(&name_len, item(SWITCH.1, index)?, mpi)?;
    value.set(index);
    Ok(())
}

/// Gives the number of control variables.
pub fn t_cvar_get_num(mpi: Anytime, num_cvar: Out<Length>) -> Result<()> {
    answer(&num_cvar, Length(mpi.tools()?.controls().len()))
}

/// Describes a control variable.
pub fn t_cvar_get_info(
    mpi: Anytime,
    cvar_index: i32,
    name: ToolText,
    name_len: ToolTextLength,
    verbosity: Wanted<Out<UserBasic>>,
    datatype: Wanted<Out<Handle<Datatype>>>,
    enumtype: Wanted<Out<ToolEnum>>,
    desc: ToolText,
    desc_len: ToolTextLength,
    bind: Wanted<Out<NoObject>>,
    scope: Wanted<Out<Scope>>,
) -> Result<()> {
    let control = item(mpi.tools()?.controls(), cvar_index)?;
    let (basic, values, writers) = match control.form {
        Form::Switch => (Basic::Int, SWITCH_ENUM, Scope::ReadOnly),
        Form::Size => (Basic::Count, NO_ENUM, Scope::Local),
        Form::Text => (Basic::Char, NO_ENUM, Scope::Local),
    };
    verbosity.set(UserBasic);
    datatype.set(Datatype::handle_of(basic));
    enumtype.set(values);
    bind.set(NoObject);
    scope.set(writers);
    name.set(&name_len, control.name, mpi)?;
    desc.set(&desc_len, control.help, mpi)
}

/// Finds a control variable by its name.
pub fn t_cvar_get_index(mpi: Anytime, name: String, cvar_index: Out<Length>) -> Result<()> {
    answer(&cvar_index, found(mpi.tools()?.controls().iter().position(|control| control.name == name))?)
}

/// Gives a control variable a handle, and tells how many elements its value has.
pub fn t_cvar_handle_alloc(
    mpi: Anytime,
    cvar_index: i32,
    _obj_handle: Address,
    handle: Out<CvarHandle>,
    count: Out<Length>,
) -> Result<()> {
    let tools = mpi.tools()?;
    let id = tools.open_control(cvar_index)?;
    handle.set(CvarHandle(id));
    answer(&count, Length(if tools.control(id)?.form == Form::Text { CONTROL_TEXT } else { 1 }))
}

/// Frees a control variable's handle.
pub fn t_cvar_handle_free(mpi: Anytime, handle: InOut<CvarHandle>) -> Result<()> {
    let CvarHandle(id) = handle.get(mpi)?;
    mpi.tools()?.close_control(id)?;
    handle.set(CvarHandle(0));
    Ok(())
}

/// Reads a control variable.
pub fn t_cvar_read(mpi: Anytime, handle: CvarHandle, buf: ValueOut) -> Result<()> {
    buf.set_control(mpi.read_control(&Process, handle.0)?);
    Ok(())
}

/// Writes a control variable, which is possible until MPI starts.
pub fn t_cvar_write(mpi: Anytime, handle: CvarHandle, buf: ValueIn) -> Result<()> {
    let value = buf.control(mpi.tools()?.control(handle.0)?.form)?;
    mpi.write_control(handle.0, value)
}

/// Gives the number of performance variables.
pub fn t_pvar_get_num(mpi: Anytime, num_pvar: Out<Length>) -> Result<()> {
    answer(&num_pvar, Length(mpi.tools()?.variables().len()))
}

/// Describes a performance variable.
pub fn t_pvar_get_info(
    mpi: Anytime,
    pvar_index: i32,
    name: ToolText,
    name_len: ToolTextLength,
    verbosity: Wanted<Out<UserBasic>>,
    var_class: Wanted<Out<VariableClass>>,
    datatype: Wanted<Out<Handle<Datatype>>>,
    enumtype: Wanted<Out<ToolEnum>>,
    desc: ToolText,
    desc_len: ToolTextLength,
    bind: Wanted<Out<NoObject>>,
    readonly: Wanted<Out<bool>>,
    continuous: Wanted<Out<bool>>,
    atomic: Wanted<Out<bool>>,
) -> Result<()> {
    let variable = item(mpi.tools()?.variables(), pvar_index)?;
    verbosity.set(UserBasic);
    var_class.set(variable.class);
    datatype.set(Datatype::handle_of(Basic::UnsignedLongLong));
    enumtype.set(NO_ENUM);
    bind.set(NoObject);
    readonly.set(variable.is_level());
    continuous.set(variable.is_level());
    atomic.set(!variable.is_level());
    let texts = (variable.name.clone(), variable.description.clone());
    name.set(&name_len, &texts.0, mpi)?;
    desc.set(&desc_len, &texts.1, mpi)
}

/// Finds a performance variable by its name and its class.
pub fn t_pvar_get_index(
    mpi: Anytime,
    name: String,
    var_class: Option<VariableClass>,
    pvar_index: Out<Length>,
) -> Result<()> {
    let index = mpi.tools()?.variables().iter().position(|it| it.name == name && Some(it.class) == var_class);
    answer(&pvar_index, found(index)?)
}

/// Makes a session, whose measurements no other session disturbs.
pub fn t_pvar_session_create(mpi: Anytime, pe_session: Out<PvarSession>) -> Result<()> {
    answer(&pe_session, PvarSession(mpi.tools()?.open_session()))
}

/// Frees a session and its handles.
pub fn t_pvar_session_free(mpi: Anytime, pe_session: InOut<PvarSession>) -> Result<()> {
    let PvarSession(id) = pe_session.get(mpi)?;
    mpi.tools()?.close_session(id)?;
    pe_session.set(PvarSession(0));
    Ok(())
}

/// Gives a performance variable a handle in a session.
pub fn t_pvar_handle_alloc(
    mpi: Anytime,
    pe_session: PvarSession,
    pvar_index: i32,
    _obj_handle: Address,
    handle: Out<PvarHandle>,
    count: Out<Length>,
) -> Result<()> {
    handle.set(PvarHandle(mpi.tools()?.open_meter(pe_session.0, pvar_index)?));
    answer(&count, Length(1))
}

/// Frees a performance variable's handle.
pub fn t_pvar_handle_free(mpi: Anytime, pe_session: PvarSession, handle: InOut<PvarHandle>) -> Result<()> {
    let PvarHandle(id) = handle.get(mpi)?;
    mpi.tools()?.close_meter(pe_session.0, id)?;
    handle.set(PvarHandle(0));
    Ok(())
}

/// Has a performance variable count from now on.
pub fn t_pvar_start(mpi: Anytime, pe_session: PvarSession, handle: PvarHandles) -> Result<()> {
    mpi.operate_meters(pe_session.0, handle.0, Action::Start)
}

/// Has a performance variable keep its value.
pub fn t_pvar_stop(mpi: Anytime, pe_session: PvarSession, handle: PvarHandles) -> Result<()> {
    mpi.operate_meters(pe_session.0, handle.0, Action::Stop)
}

/// Reads a performance variable.
pub fn t_pvar_read(mpi: Anytime, pe_session: PvarSession, handle: PvarHandle, buf: ValueOut) -> Result<()> {
    buf.set_count(mpi.read_meter(pe_session.0, handle.0)?);
    Ok(())
}

/// Sets a performance variable.
pub fn t_pvar_write(mpi: Anytime, pe_session: PvarSession, handle: PvarHandle, buf: ValueIn) -> Result<()> {
    mpi.operate_meters(pe_session.0, Some(handle.0), Action::Write(buf.count()))
}

/// Sets a performance variable to zero.
pub fn t_pvar_reset(mpi: Anytime, pe_session: PvarSession, handle: PvarHandles) -> Result<()> {
    mpi.operate_meters(pe_session.0, handle.0, Action::Write(0))
}

/// Reads a performance variable and sets it to zero, in one step.
pub fn t_pvar_readreset(
    mpi: Anytime,
    pe_session: PvarSession,
    handle: PvarHandle,
    buf: ValueOut,
) -> Result<()> {
    t_pvar_read(mpi, pe_session, handle, buf)?;
    t_pvar_reset(mpi, pe_session, PvarHandles(Some(handle.0)))
}

/// Gives the number of categories.
pub fn t_category_get_num(mpi: Anytime, num_cat: Out<Length>) -> Result<()> {
    answer(&num_cat, Length(mpi.tools()?.categories().len()))
}

/// Describes a category.
pub fn t_category_get_info(
    mpi: Anytime,
    cat_index: i32,
    name: ToolText,
    name_len: ToolTextLength,
    desc: ToolText,
    desc_len: ToolTextLength,
    num_cvars: Wanted<Out<Length>>,
    num_pvars: Wanted<Out<Length>>,
    num_categories: Wanted<Out<Length>>,
) -> Result<()> {
    let category = item(mpi.tools()?.categories(), cat_index)?;
    num_cvars.set(Length(category.controls.len()));
    num_pvars.set(Length(category.variables.len()));
    num_categories.set(Length(0));
    name.set(&name_len, category.name, mpi)?;
    desc.set(&desc_len, category.description, mpi)
}

/// Gives the number of event types in a category, which is zero.
pub fn t_category_get_num_events(mpi: Anytime, cat_index: i32, num_events: Out<Length>) -> Result<()> {
    item(mpi.tools()?.categories(), cat_index)?;
    answer(&num_events, Length(0))
}

/// Finds a category by its name.
pub fn t_category_get_index(mpi: Anytime, name: String, cat_index: Out<Length>) -> Result<()> {
    answer(&cat_index, found(mpi.tools()?.categories().iter().position(|category| category.name == name))?)
}

/// Lists the control variables in a category.
pub fn t_category_get_cvars(
    mpi: Anytime,
    cat_index: i32,
    len: Length,
    indices: OutArray<Length>,
) -> Result<()> {
    list(item(mpi.tools()?.categories(), cat_index)?.controls, len, &indices)
}

/// Lists the performance variables in a category.
pub fn t_category_get_pvars(
    mpi: Anytime,
    cat_index: i32,
    len: Length,
    indices: OutArray<Length>,
) -> Result<()> {
    list(item(mpi.tools()?.categories(), cat_index)?.variables, len, &indices)
}

/// Lists the event types in a category, of which there are none.
pub fn t_category_get_events(
    mpi: Anytime,
    cat_index: i32,
    _len: Length,
    _indices: OutArray<Length>,
) -> Result<()> {
    item(mpi.tools()?.categories(), cat_index).map(drop)
}

/// Lists the categories in a category, of which there are none.
pub fn t_category_get_categories(
    mpi: Anytime,
    cat_index: i32,
    _len: Length,
    _indices: OutArray<Length>,
) -> Result<()> {
    item(mpi.tools()?.categories(), cat_index).map(drop)
}

/// Gives a number that would rise if the categories changed, which they never do.
pub fn t_category_changed(mpi: Anytime, update_number: Out<i32>) -> Result<()> {
    mpi.tools()?;
    answer(&update_number, 0)
}
