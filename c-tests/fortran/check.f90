! What the Fortran test programs share. Each calls start, makes its checks, and calls finish.
module checks
  use, intrinsic :: iso_fortran_env, only: error_unit
  implicit none
  private
  public :: rank, ranks, left, right, start, started, check, finish

  integer :: rank = -1, ranks, left, right
  include 'mpif.h'
contains
  subroutine check(holds, what)
    logical, intent(in) :: holds
    character(*), intent(in) :: what
    if (holds) return
    write (error_unit, '(a, i0, 2a)') 'rank ', rank, ': wrong: ', what
    error stop 99
  end subroutine

  subroutine start()
    integer :: ierror
    call MPI_INIT(ierror)
    call started()
  end subroutine

  subroutine started()
    character(MPI_MAX_LIBRARY_VERSION_STRING) :: version
    integer :: length, ierror
    call MPI_COMM_RANK(MPI_COMM_WORLD, rank, ierror)
    call MPI_COMM_SIZE(MPI_COMM_WORLD, ranks, ierror)
    left = modulo(rank - 1, ranks)
    right = modulo(rank + 1, ranks)
    call MPI_GET_LIBRARY_VERSION(version, length, ierror)
    call check(version(:9) == 'Ferry MPI' .and. len_trim(version) == length, 'the library')
  end subroutine

  subroutine finish()
    integer :: ierror
    call MPI_FINALIZE(ierror)
    if (rank == 0) print '(a, i0, a)', 'ok on ', ranks, ' ranks'
  end subroutine
end module
