! What gfortran has buffered comes out before a job ends, and a statement under way does not hang it.
! run: 2 abort | 7 | buffered words | MPI_Abort was called with error code 7
! run: 2 error | 1 | buffered words | MPI_Send | count = -1
! run: 2 within | 7 | MPI_Abort was called with error code 7
program last_words
  use mpi
  use checks
  implicit none
  character(8) :: way
  integer :: unit, ierror

  call start()
  call get_command_argument(1, way)
  if (rank == 0) then
    ! On a pipe, gfortran buffers only what is unformatted.
    open (newunit=unit, file='/proc/self/fd/2', access='stream', action='write')
    write (unit) 'buffered words' // new_line('')
    if (way == 'error') call MPI_Send(rank, -1, MPI_INTEGER, 0, 0, MPI_COMM_WORLD, ierror)
    if (way == 'within') print *, give_up()
    ierror = give_up()
  end if
  call finish()
contains
  integer function give_up()
    call MPI_Abort(MPI_COMM_WORLD, 7, give_up)
  end function
end program
