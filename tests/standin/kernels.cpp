// The stand-in's ops: those that handle memory, and the CPU's for all the rest.
#define TORCH_ASSERT_ONLY_METHOD_OPERATORS
#include <ATen/CPUGeneratorImpl.h>
#include <ATen/EmptyTensor.h>
#include <ATen/native/CPUFallback.h>
#include <ATen/ops/_reshape_alias_native.h>
#include <ATen/ops/as_strided_native.h>
#include <ATen/ops/from_blob.h>
#include <ATen/ops/is_set_to_native.h>
#include <ATen/ops/native_dropout_native.h>
#include <ATen/ops/resize_native.h>
#include <ATen/ops/set_native.h>
#include <ATen/ops/unfold_native.h>
#include <ATen/ops/view_as_complex_native.h>
#include <ATen/ops/view_as_real_native.h>
#include <ATen/ops/view_native.h>
#include <c10/core/DeviceGuard.h>
#include <c10/util/ScopeExit.h>
#include <torch/library.h>

#include "runtime.h"

namespace standin {
namespace {

using at::IntArrayRef;
using at::Tensor;
using std::optional;

constexpr c10::DispatchKeySet kKeys(c10::DispatchKey::PrivateUse1);

// The fallback's own copies are no transfers of the program's.
thread_local int fallbacks = 0;

Tensor empty(
    IntArrayRef sizes, optional<at::ScalarType> dtype, optional<at::Layout>,
    optional<at::Device> device, optional<bool>, optional<at::MemoryFormat> format) {
  c10::DeviceGuard guard(*device);
  return at::detail::empty_generic(sizes, allocator(), kKeys, c10::dtype_or_default(dtype), format);
}

Tensor emptyStrided(
    IntArrayRef sizes, IntArrayRef strides, optional<at::ScalarType> dtype, optional<at::Layout>,
    optional<at::Device> device, optional<bool>) {
  c10::DeviceGuard guard(*device);
  return at::detail::empty_strided_generic(
      sizes, strides, allocator(), kKeys, c10::dtype_or_default(dtype));
}

const Tensor& resize(const Tensor& self, IntArrayRef sizes, optional<at::MemoryFormat> format) {
  c10::DeviceGuard guard(self.device());
  return at::native::resize_(self, sizes, format);
}

Tensor onHost(const Tensor& tensor) {
  if (tensor.is_cpu()) {
    return tensor;
  }
  Tensor alias = at::from_blob(
      tensor.data_ptr(), tensor.sizes(), tensor.strides(), tensor.options().device(at::kCPU));
  alias._set_conj(tensor.is_conj());
  alias._set_neg(tensor.is_neg());
  return alias;
}

Tensor& copy(Tensor& self, const Tensor& source, bool nonBlocking) {
  checkSound();
  if (fallbacks == 0 && (source.is_cpu() || self.is_cpu())) {
    bool isQueued = nonBlocking && source.is_cpu() && isPinned(source.storage().data());
    isQueued ? countPinnedUpload() : countWait();
  }
  onHost(self).copy_(onHost(source));
  return self;
}

Tensor copyAndResize(const Tensor& source, const Tensor& target) {
  return target.resize_(source.sizes()).copy_(source);
}

at::Scalar item(const Tensor& self) {
  countWait();
  return onHost(self).item();
}

void recordStream(Tensor&, at::Stream) {}

// Lets `parameter.data = ...` move it between the CPU and the device, as for CUDA.
bool canShareImpl(const Tensor& self, const Tensor& other) {
  auto isDense = [](const Tensor& one) { return one.has_storage() && !one.is_meta(); };
  return isDense(self) && isDense(other);
}

// As on a GPU, only a scalar or an index may stay on the CPU.
at::Device commonDevice(const c10::OperatorHandle& op, c10::ArrayRef<c10::IValue> arguments) {
  optional<at::Device> common;
  auto visit = [&](const Tensor& tensor) {
    if (tensor.defined() && !(tensor.is_cpu() && tensor.dim() == 0)) {
      TORCH_CHECK(
          tensor.device() == common.value_or(tensor.device()),
          "Expected all tensors to be on the same device, but found at least two devices, ",
          *common, " and ", tensor.device(), "! (in ", op.schema().name(), ")");
      common = tensor.device();
    }
  };
  for (const c10::IValue& argument : arguments) {
    if (argument.isTensor()) {
      visit(argument.toTensor());
    } else if (argument.isTensorList()) {
      for (const Tensor& tensor : argument.toTensorVector()) {
        visit(tensor);
      }
    } else if (argument.isDevice() && !common) {
      common = argument.toDevice();
    }
  }
  return common.value_or(at::Device(kType));
}

void fallback(const c10::OperatorHandle& op, torch::jit::Stack* stack) {
  checkSound();
  const auto& declared = op.schema().arguments();
  at::Device device = commonDevice(op, torch::jit::last(*stack, declared.size()));
  optional<at::Generator> own, lent;
  for (size_t i = 0; i < declared.size(); i++) {
    if (declared[i].name() == "generator") {
      c10::IValue& given = torch::jit::peek(*stack, i, declared.size());
      own = given.isNone() ? generator(device.index()) : given.toGenerator();
      TORCH_CHECK(own->device().type() == kType, "Expected a 'standin' generator");
      given = *(lent = at::detail::createCPUGenerator());
      lent->set_state(own->get_state());
    }
  }
  fallbacks++;
  auto done = c10::make_scope_exit([] { fallbacks--; });
  try {
    at::native::cpu_fallback(op, stack, /*error_on_views=*/true);
  } catch (const c10::IndexError& error) {
    // A GPU's kernel finds a bad index only as it runs.
    ruin(error.msg());
  }
  if (own) {
    own->set_state(lent->get_state());
  }
}

TORCH_LIBRARY(standin, m) {
  m.def("get_rng_state", [](int64_t index) { return generator(index).get_state(); });
  m.def("set_rng_state", [](const Tensor& state, int64_t index) {
    at::Generator(generator(index)).set_state(state);
  });
}

TORCH_LIBRARY_IMPL(aten, PrivateUse1, m) {
  m.impl("empty.memory_format", empty);
  m.impl("empty_strided", emptyStrided);
  m.impl("resize_", resize);
  m.impl("copy_", copy);
  m.impl("_copy_from_and_resize", copyAndResize);
  m.impl("_local_scalar_dense", item);
  m.impl("record_stream", recordStream);
  m.impl("_has_compatible_shallow_copy_type", canShareImpl);
  // These of the CPU's touch no element themselves.
  m.impl("as_strided", at::native::as_strided_tensorimpl);
  m.impl("view", at::native::view);
  m.impl("_reshape_alias", at::native::_reshape_alias);
  m.impl("unfold", at::native::unfold);
  m.impl("view_as_real", at::native::view_as_real);
  m.impl("view_as_complex", at::native::view_as_complex);
  m.impl("is_set_to", at::native::is_set_to);
  m.impl("set_.source_Tensor", at::native::set_tensor_);
  m.impl("set_.source_Storage", static_cast<Tensor& (*)(Tensor&, at::Storage)>(at::native::set_));
  m.impl("set_.source_Storage_storage_offset", at::native::set_storage_cpu_);
  m.impl("native_dropout", at::native::native_dropout_cpu);
}

TORCH_LIBRARY_IMPL(_, PrivateUse1, m) {
  m.fallback(torch::CppFunction::makeFromBoxedFunction<&fallback>());
}

TORCH_LIBRARY_IMPL(_, AutocastPrivateUse1, m) {
  m.fallback(torch::CppFunction::makeFallthrough());
}

}  // namespace
}  // namespace standin

extern "C" void standin_count_fallback(int change) { standin::fallbacks += change; }
