//! Info objects.

use ferry_boundary::kinds::*;
use ferry_mpi::error;

/// Makes an empty info object.
pub fn info_create(mpi: Anytime, info: Out<Handle<Info>>) -> Result<()> {
    info.set(mpi.publish(Info::default())?);
    Ok(())
}

/// Makes an info object that says how this process was started.
pub fn info_create_env(
    mpi: Anytime,
    _argc: MainArgc,
    _argv: MainArgv,
    info: Out<Handle<Info>>,
) -> Result<()> {
    info.set(mpi.publish(Info::of_process())?);
    Ok(())
}

/// Copies an info object.
pub fn info_dup(mpi: Anytime, info: Rc<Info>, newinfo: Out<Handle<Info>>) -> Result<()> {
    newinfo.set(mpi.publish(info.duplicate())?);
    Ok(())
}

/// Frees an info object.
pub fn info_free(mpi: Anytime, info: InOut<Handle<Info>>) -> Result<()> {
    let handle = info.get(mpi)?.reject_predefined()?;
    mpi.release(handle)?;
    info.set(Handle::NULL);
    Ok(())
}

/// Sets the value of a key.
pub fn info_set(_mpi: Anytime, info: Rc<Info>, key: InfoKey, value: InfoValue) -> Result<()> {
    info.set(&key.0, &value.0);
    Ok(())
}

/// Removes a key.
pub fn info_delete(_mpi: Anytime, info: Rc<Info>, key: InfoKey) -> Result<()> {
    info.delete(&key.0)
}

/// Gives as much of a key's value as fits, and the room that all of it needs.
pub fn info_get_string(
    mpi: Anytime,
    info: Rc<Info>,
    key: InfoKey,
    buflen: InOut<TextSize>,
    value: SizedText,
    flag: Out<bool>,
) -> Result<()> {
    let (TextSize(room), found) = (buflen.get(mpi)?, info.value(&key.0));
    flag.set(found.is_some());
    if let Some(text) = found {
        value.set(&text, room)?;
        buflen.set(TextSize(text.len() + 1));
    }
    Ok(())
}

/// Gives up to `valuelen` characters of a key's value.
pub fn info_get(
    _mpi: Anytime,
    info: Rc<Info>,
    key: InfoKey,
    valuelen: Natural,
    value: SizedText,
    flag: Out<bool>,
) -> Result<()> {
    let found = info.value(&key.0);
    flag.set(found.is_some());
    found.map_or(Ok(()), |text| value.set(&text, valuelen.0 + 1))
}

/// Gives the length of a key's value.
pub fn info_get_valuelen(
    _mpi: Anytime,
    info: Rc<Info>,
    key: InfoKey,
    valuelen: Out<Length>,
    flag: Out<bool>,
) -> Result<()> {
    flag.set(info.value(&key.0).inspect(|text| valuelen.set(Length(text.len()))).is_some());
    Ok(())
}

/// Gives the number of keys.
pub fn info_get_nkeys(_mpi: Anytime, info: Rc<Info>, nkeys: Out<Length>) -> Result<()> {
    nkeys.set(Length(info.key_count()));
    Ok(())
}

/// Gives a key by its place, counted from zero.
pub fn info_get_nthkey(_mpi: Anytime, info: Rc<Info>, n: Natural, key: SizedText) -> Result<()> {
    let count = info.key_count();
    let text =
        info.key_at(n.0).ok_or_else(|| error!(Arg, "n = {}: the info object has {count} keys", n.0))?;
    key.set(&text, text.len() + 1)
}
