# find_package(gpu_solve) defines these targets:
#
#   gpu_solve::gpu_solve      the shared library and the header
#   gpu_solve::static         the static library and the header (Linux)
#   gpu_solve::fortran        the module, compiled with this project's compiler and flags
#   gpu_solve::mpi_fortran    the module gpu_solve_mpi, if find_package(MPI) came first
#   gpu_solve::lapack         LAPACK's own names; gpu_solve::lapack_ilp64 has 8-byte integers
#   gpu_solve::blas           BLAS's own names
#   gpu_solve::lapack_mkl     on Linux, MKL's names for C as well; so too lapack_ilp64_mkl and blas_mkl
#   gpu_solve::cula           CULA's names; gpu_solve::cula_fortran adds its modules
#
# The Fortran targets exist if Fortran was enabled first. Each is compiled only if it is used.

get_filename_component(_gpu_solve_prefix "${CMAKE_CURRENT_LIST_DIR}" REALPATH)
get_filename_component(_gpu_solve_prefix "${_gpu_solve_prefix}/../../.." ABSOLUTE)

function(_gpu_solve_import target file)
  if(TARGET gpu_solve::${target})
    return()
  endif()
  set(lib "${_gpu_solve_prefix}/lib")
  add_library(gpu_solve::${target} SHARED IMPORTED)
  if(WIN32)
    set(import "${lib}/${file}.lib")
    if(MINGW)
      set(import "${lib}/lib${file}.dll.a")
    endif()
    set(properties IMPORTED_LOCATION "${_gpu_solve_prefix}/bin/${file}.dll" IMPORTED_IMPLIB "${import}")
  elseif(file STREQUAL "gpu_solve")
    set(soname "lib${file}.so.${gpu_solve_VERSION_MAJOR}")
    set(properties IMPORTED_LOCATION "${lib}/${soname}" IMPORTED_SONAME "${soname}")
  else()
    set(properties IMPORTED_LOCATION "${lib}/lib${file}.so" IMPORTED_NO_SONAME TRUE)
  endif()
  set_target_properties(gpu_solve::${target} PROPERTIES
    ${properties} INTERFACE_INCLUDE_DIRECTORIES "${_gpu_solve_prefix}/include")
endfunction()

# A module file suits only the compiler that wrote it, so the modules are installed as source.
function(_gpu_solve_compile target source)
  if(TARGET gpu_solve::${target})
    return()
  endif()
  set(modules "${CMAKE_CURRENT_BINARY_DIR}/gpu_solve_modules")
  file(MAKE_DIRECTORY "${modules}")
  add_library(gpu_solve_${target} STATIC EXCLUDE_FROM_ALL "${_gpu_solve_prefix}/include/${source}")
  set_target_properties(gpu_solve_${target} PROPERTIES
    Fortran_MODULE_DIRECTORY "${modules}" Fortran_FORMAT FREE POSITION_INDEPENDENT_CODE TRUE)
  target_include_directories(gpu_solve_${target} INTERFACE "$<BUILD_INTERFACE:${modules}>")
  target_link_libraries(gpu_solve_${target} PUBLIC ${ARGN})
  add_library(gpu_solve::${target} ALIAS gpu_solve_${target})
endfunction()

_gpu_solve_import(gpu_solve gpu_solve)
_gpu_solve_import(lapack gpu_solve_lapack)
_gpu_solve_import(lapack_ilp64 gpu_solve_lapack_ilp64)
_gpu_solve_import(blas gpu_solve_blas)
_gpu_solve_import(cula gpu_solve_cula)
if(NOT WIN32)
  _gpu_solve_import(lapack_mkl gpu_solve_lapack_mkl)
  _gpu_solve_import(lapack_ilp64_mkl gpu_solve_lapack_ilp64_mkl)
  _gpu_solve_import(blas_mkl gpu_solve_blas_mkl)
endif()

if(NOT WIN32 AND NOT TARGET gpu_solve::static)
  add_library(gpu_solve::static STATIC IMPORTED)
  set_target_properties(gpu_solve::static PROPERTIES
    IMPORTED_LOCATION "${_gpu_solve_prefix}/lib/libgpu_solve.a"
    INTERFACE_INCLUDE_DIRECTORIES "${_gpu_solve_prefix}/include"
    INTERFACE_LINK_LIBRARIES "pthread;dl;m")
endif()

if(CMAKE_Fortran_COMPILER_LOADED)
  _gpu_solve_compile(fortran gpu_solve.f90 gpu_solve::gpu_solve)
  _gpu_solve_compile(cula_fortran cula.f90 gpu_solve::cula)
  if(TARGET MPI::MPI_Fortran)
    _gpu_solve_compile(mpi_fortran gpu_solve_mpi.f90 gpu_solve::fortran MPI::MPI_Fortran)
  endif()
endif()

unset(_gpu_solve_prefix)
