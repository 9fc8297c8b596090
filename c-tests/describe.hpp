// Prints what a header's names stand for, one to a line, in a form that two headers can be compared by.
#include <cxxabi.h>
#include <dlfcn.h>
#include <mpi.h>

#include <cstddef>
#include <cstdint>
#include <cstring>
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

// Open MPI's constants are the addresses of symbols, and so the names are part of its ABI.
inline std::string place(std::intptr_t address) {
    Dl_info found;
    if (address < 4096) return std::to_string(address);
    bool named = dladdr(reinterpret_cast<void *>(address), &found) && found.dli_sname;
    return named && strncasecmp(found.dli_sname, "ompi_", 5) == 0 ? found.dli_sname : "in the library";
}

template <class T> void describe_value(const char *name, T value) {
    std::cout << name << ' ';
    if constexpr (std::is_same_v<T, const char *>) {
        std::cout << '"' << value << '"';
    } else if constexpr (std::is_pointer_v<T>) {
        std::cout << spelled<T>() << ' ' << place(reinterpret_cast<std::intptr_t>(value));
    } else {
        std::cout << static_cast<long long>(value) << ", size " << sizeof(T);
    }
    std::cout << '\n';
}

#define TYPE(name) describe_type<__typeof__(name)>(#name);
#define VALUE(name) describe_value(#name, name);
#define FIELD(name) std::cout << #name " at " << offsetof(MPI_Status, name) << '\n';
