// Rank 1 sends a string, and rank 0 prints it. Linking needs the C++ library, and mpi.h's C linkage.
#include <mpi.h>

#include <iostream>
#include <string>

int main(int argc, char **argv) {
    int rank, size, length;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    std::string text(MPI_MAX_LIBRARY_VERSION_STRING, '\0');
    if (rank == 1) {
        MPI_Get_library_version(text.data(), &length);
        text = "rank 1 of " + std::to_string(size) + " runs on " + text.substr(0, sizeof "Ferry MPI" - 1);
        MPI_Send(text.data(), text.size(), MPI_CHAR, 0, 0, MPI_COMM_WORLD);
    } else if (rank == 0) {
        MPI_Recv(text.data(), text.size(), MPI_CHAR, 1, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
        std::cout << text.c_str() << '\n';
    }
    return MPI_Finalize();
}
