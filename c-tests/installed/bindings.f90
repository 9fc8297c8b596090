! All three Fortran interfaces in one program.
subroutine start()
  implicit none
  include 'mpif.h'
  integer :: ierror
  call MPI_INIT(ierror)
end subroutine

subroutine count_ranks(ranks)
  use mpi
  implicit none
  integer :: ranks, ierror
  ranks = 1
  call MPI_Allreduce(MPI_IN_PLACE, ranks, 1, MPI_INTEGER, MPI_SUM, MPI_COMM_WORLD, ierror)
end subroutine

program bindings
  use mpi_f08
  implicit none
  character(MPI_MAX_LIBRARY_VERSION_STRING) :: version
  integer :: rank, ranks, length
  call start()
  call count_ranks(ranks)
  call MPI_Comm_rank(MPI_COMM_WORLD, rank)
  call MPI_Get_library_version(version, length)
  if (rank == 0 .and. MPI_COMM_WORLD /= MPI_COMM_NULL) print '(i0, 2a)', ranks, ' ranks of Fortran on ', version(:9)
  call MPI_Finalize()
end program
