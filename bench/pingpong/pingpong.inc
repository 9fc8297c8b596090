! The Fortran twin of pingpong.c, for every binding.
integer, parameter :: batches = 20, rounds = 20000
integer :: rank, batch, round, ierror
double precision :: value = 0, best = 1d9, start

call MPI_Init(ierror)
call MPI_Comm_rank(MPI_COMM_WORLD, rank, ierror)
do batch = 1, batches
    start = MPI_Wtime()
    do round = 1, rounds
        if (rank == 0) call MPI_Send(value, 1, MPI_DOUBLE_PRECISION, 1, 0, MPI_COMM_WORLD, ierror)
        call MPI_Recv(value, 1, MPI_DOUBLE_PRECISION, 1 - rank, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE, ierror)
        value = value + 1
        if (rank == 1) call MPI_Send(value, 1, MPI_DOUBLE_PRECISION, 0, 0, MPI_COMM_WORLD, ierror)
    end do
    best = min(best, MPI_Wtime() - start)
end do
if (rank == 0 .and. nint(value) /= 2 * batches * rounds) call MPI_Abort(MPI_COMM_WORLD, 1, ierror)
if (rank == 0) print '(f0.1)', best / rounds / 2 * 1d9
call MPI_Finalize(ierror)
