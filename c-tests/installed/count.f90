! Counts the ranks, and says which library did.
program count
    use mpi_f08
    implicit none
    character(len=MPI_MAX_LIBRARY_VERSION_STRING) :: version
    integer :: rank, length, ranks = 1

    call MPI_Init()
    call MPI_Comm_rank(MPI_COMM_WORLD, rank)
    call MPI_Allreduce(MPI_IN_PLACE, ranks, 1, MPI_INTEGER, MPI_SUM, MPI_COMM_WORLD)
    call MPI_Get_library_version(version, length)
    if (rank == 0) print '(i0, 2a)', ranks, ' ranks on ', version(:9)
    call MPI_Finalize()
end program
