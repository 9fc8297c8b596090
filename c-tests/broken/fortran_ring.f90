! Each rank receives from the one before it, and only then sends to the next.
! run: 4
! says: deadlock: no rank can ever go on
! says: ranks 0-3: in MPI_Recv, called by exchange (HERE)
! says: waits for a message from rank-1 with tag 9 on MPI_COMM_WORLD
module halo
    use mpi_f08
contains
    subroutine exchange(rank, ranks)
        integer :: rank, ranks, value
        call MPI_Recv(value, 1, MPI_INTEGER, modulo(rank - 1, ranks), 9, MPI_COMM_WORLD, MPI_STATUS_IGNORE) ! HERE
        call MPI_Send(rank, 1, MPI_INTEGER, modulo(rank + 1, ranks), 9, MPI_COMM_WORLD)
    end subroutine
end module

program ring
    use halo
    integer :: rank, ranks
    call MPI_Init()
    call MPI_Comm_rank(MPI_COMM_WORLD, rank)
    call MPI_Comm_size(MPI_COMM_WORLD, ranks)
    call exchange(rank, ranks)
    call MPI_Finalize()
end program
