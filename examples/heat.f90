! Lets a hot rod cool. Each rank holds a stretch of it, and swaps end points with its neighbours.
!
!   mpifort -O2 heat.f90 -o heat && mpiexec -n 4 ./heat
program heat
    use mpi_f08
    implicit none
    integer, parameter :: points = 200, steps = 2000
    double precision, parameter :: pi = acos(-1d0), rate = 0.25d0
    double precision, allocatable :: rod(:)
    double precision :: hottest
    character(MPI_MAX_LIBRARY_VERSION_STRING) :: library
    type(MPI_Comm) :: line
    integer :: ranks, rank, left, right, first, last, step, i, length

    call MPI_Init()
    call MPI_Comm_size(MPI_COMM_WORLD, ranks)
    if (ranks > points) error stop 'heat has more ranks than points'
    call MPI_Cart_create(MPI_COMM_WORLD, 1, [ranks], [.false.], .false., line)
    call MPI_Comm_rank(line, rank)
    ! Beyond each end of the rod is MPI_PROC_NULL, so the points there stay at 0.
    call MPI_Cart_shift(line, 0, 1, left, right)

    first = rank * points / ranks + 1
    last = (rank + 1) * points / ranks
    allocate (rod(first - 1:last + 1))
    rod(:) = [(100 * sin(pi * i / (points + 1)), i = first - 1, last + 1)]
    do step = 1, steps
        rod(first:last) = (1 - 2 * rate) * rod(first:last) + rate * (rod(first - 1:last - 1) + rod(first + 1:last + 1))
        call shift(rod(first), left, rod(last + 1), right)
        call shift(rod(last), right, rod(first - 1), left)
    end do

    call MPI_Reduce(maxval(rod(first:last)), hottest, 1, MPI_DOUBLE_PRECISION, MPI_MAX, 0, line)
    call MPI_Get_library_version(library, length)
    if (rank == 0) print '(a, f0.4, a, /, i0, 2a)', 'the rod has cooled to ', hottest, ' degrees', &
        ranks, ' ranks on ', library(:length)
    call MPI_Comm_free(line)
    call MPI_Finalize()

contains

    subroutine shift(sent, to, received, from)
        double precision, intent(in) :: sent
        double precision, intent(inout) :: received
        integer, intent(in) :: to, from
        call MPI_Sendrecv(sent, 1, MPI_DOUBLE_PRECISION, to, 0, received, 1, MPI_DOUBLE_PRECISION, from, 0, &
                          line, MPI_STATUS_IGNORE)
    end subroutine
end program
