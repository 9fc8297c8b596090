# shellcheck shell=bash
# Makes this Ferry the MPI of a bash or zsh session:  . PREFIX/share/ferry/env.sh

# Other shells do not tell a script where it is.
if [ -z "${BASH_VERSION-}${ZSH_VERSION-}" ]; then
    echo "ferry: env.sh is for bash and zsh; in this shell, put Ferry's bin folder first in PATH" >&2
    return 1
fi

# Moves a folder to the head of a list, so that reading this script twice changes nothing more.
_ferry_put_first() {
    local others
    eval "others=:\${$1-}:"
    others=${others//":$2:"/:}
    others=${others#:}
    others=${others%:}
    export "$1=$2${others:+:$others}"
}

MPI_HOME=$(realpath -- "${BASH_SOURCE[0]:-$0}")
export MPI_HOME=${MPI_HOME%/share/ferry/env.sh}
_ferry_put_first PATH "$MPI_HOME/bin"
_ferry_put_first LD_LIBRARY_PATH "$MPI_HOME/lib"
_ferry_put_first PKG_CONFIG_PATH "$MPI_HOME/lib/pkgconfig"
# With no MANPATH, man follows PATH.
[ -z "${MANPATH-}" ] || _ferry_put_first MANPATH "$MPI_HOME/share/man"
: "${XDG_DATA_DIRS:=/usr/local/share:/usr/share}"
_ferry_put_first XDG_DATA_DIRS "$MPI_HOME/share"
unset -f _ferry_put_first
