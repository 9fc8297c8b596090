program pingpong
    use mpi_f08
    implicit none
    include 'pingpong.inc'
end program
