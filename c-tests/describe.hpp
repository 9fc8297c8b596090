// Prints what a header's names stand for, one to a line, in a form that two headers can be compared by.
#include <cxxabi.h>
#include <mpi.h>

#include <cstddef>
#include <cstdint>
#include <iostream>
#include <type_traits>
#include <typeinfo>

// All that there is to a type, a function's parameters included.
template <class T> const char *spelled() { return abi::__cxa_demangle(typeid(T).name(), nullptr, nullptr, nullptr); }

template <class T> void describe_type(const char *name) {
    std::cout << name << ' ' << spelled<T>();
    if constexpr (std::is_function_v<T>) std::cout << ", a function";
    if constexpr (std::is_object_v<T>) std::cout << ", size " << sizeof(T) << ", alignment " << alignof(T);
    std::cout << '\n';
}

template <class T> void describe_value(const char *name, T value) {
    std::cout << name << ' ';
    if constexpr (std::is_same_v<T, const char *>) {
        std::cout << '"' << value << '"';
    } else if constexpr (std::is_pointer_v<T>) {
        auto address = reinterpret_cast<std::intptr_t>(value);
        std::cout << spelled<T>() << ' ' << (address < 4096 ? std::to_string(address) : "in the library");
    } else {
        std::cout << static_cast<long long>(value) << ", size " << sizeof(T);
    }
    std::cout << '\n';
}

#define TYPE(name) describe_type<__typeof__(name)>(#name);
#define VALUE(name) describe_value(#name, name);
#define FIELD(name) \
    std::cout << #name " at " << offsetof(MPI_Status, name) << " and " << offsetof(MPI_F08_status, name) << '\n';
