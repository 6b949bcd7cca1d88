// Two devices whose memory is the host's: their allocator, streams and generators.
#include "runtime.h"

#include <ATen/CPUGeneratorImpl.h>
#include <ATen/detail/PrivateUse1HooksInterface.h>
#include <c10/core/CachingDeviceAllocator.h>
#include <c10/core/impl/DeviceGuardImplInterface.h>
#include <c10/core/impl/alloc_cpu.h>

#include <algorithm>
#include <atomic>
#include <cstring>
#include <iostream>
#include <map>
#include <mutex>

namespace standin {
namespace {

using c10::Device;
using c10::DeviceIndex;
using c10::Stream;

constexpr int kDevices = 2;

thread_local DeviceIndex current = 0;
std::atomic<bool> ruined{false};
std::atomic<int64_t> waits{0};
std::atomic<int64_t> pinnedUploads{0};
std::atomic<int64_t> limit{int64_t{1} << 30};

// It obeys CUDA's variable, so that one test hides either kind of device.
DeviceIndex visibleDevices() {
  const char* listed = std::getenv("CUDA_VISIBLE_DEVICES");
  return listed == nullptr ? kDevices : *listed == 0 ? 0 : std::strchr(listed, ',') ? kDevices : 1;
}

DeviceIndex checked(DeviceIndex index) {
  index = index < 0 ? current : index;
  TORCH_CHECK(index < visibleDevices(), "standin error: invalid device ordinal");
  return index;
}

struct Block {
  size_t bytes;
  // Negative for pinned memory.
  DeviceIndex device;
};

// Never destroyed, since tensors die after static objects do.
struct Blocks {
  std::mutex lock;
  std::map<const void*, Block> byAddress;
  int64_t used[kDevices] = {};
  int64_t peak[kDevices] = {};
}& blocks = *new Blocks;

void release(void* address) {
  std::lock_guard held(blocks.lock);
  auto found = blocks.byAddress.extract(address);
  if (found && found.mapped().device >= 0) {
    blocks.used[found.mapped().device] -= found.mapped().bytes;
  }
  c10::free_cpu(address);
}

c10::DataPtr claim(size_t bytes, Device place) {
  std::lock_guard held(blocks.lock);
  if (DeviceIndex index = place.index(); index >= 0) {
    TORCH_CHECK_WITH(
        OutOfMemoryError, blocks.used[index] + static_cast<int64_t>(bytes) <= limit,
        "standin out of memory. Tried to allocate ", bytes, " bytes on ", place);
    blocks.peak[index] = std::max(blocks.peak[index], blocks.used[index] += bytes);
  }
  void* address = c10::alloc_cpu(bytes);
  if (address != nullptr) {
    blocks.byAddress[address] = {bytes, place.index()};
  }
  return {address, address, release, place};
}

struct PinnedAllocator final : c10::Allocator {
  c10::DataPtr allocate(size_t bytes) override { return claim(bytes, Device(c10::kCPU)); }
  void copy_data(void* to, const void* from, size_t bytes) const override {
    default_copy_data(to, from, bytes);
  }
};

struct DeviceAllocator final : c10::DeviceAllocator {
  c10::DataPtr allocate(size_t bytes) override {
    checkSound();
    return claim(bytes, Device(kType, checked(current)));
  }
  void copy_data(void* to, const void* from, size_t bytes) const override {
    default_copy_data(to, from, bytes);
  }
  bool initialized() override { return true; }
  void emptyCache(c10::MempoolId_t) override {}
  void recordStream(const c10::DataPtr&, Stream) override {}
  void resetAccumulatedStats(DeviceIndex) override {}
  void resetPeakStats(DeviceIndex index) override { blocks.peak[index] = blocks.used[index]; }
  c10::CachingDeviceAllocator::DeviceStats getDeviceStats(DeviceIndex index) override {
    c10::CachingDeviceAllocator::DeviceStats stats;
    stats.allocated_bytes[0].current = blocks.used[checked(index)];
    stats.allocated_bytes[0].peak = blocks.peak[checked(index)];
    stats.reserved_bytes = stats.allocated_bytes;
    return stats;
  }
  std::pair<size_t, size_t> getMemoryInfo(DeviceIndex index) override {
    return {std::max<int64_t>(0, limit - blocks.used[checked(index)]), limit};
  }
};

// Every op has ended when it returns, so one stream serves, and an event has always passed.
struct Guard final : c10::impl::DeviceGuardImplInterface {
  c10::DeviceType type() const override { return kType; }
  DeviceIndex deviceCount() const noexcept override { return visibleDevices(); }
  Device getDevice() const override { return {kType, current}; }
  void setDevice(Device device) const override { current = checked(device.index()); }
  void uncheckedSetDevice(Device device) const noexcept override { current = device.index(); }
  Device exchangeDevice(Device device) const override {
    Device before = getDevice();
    setDevice(device);
    return before;
  }
  Stream getStream(Device device) const override {
    return Stream(Stream::DEFAULT, {kType, checked(device.index())});
  }
  Stream getDefaultStream(Device device) const override { return getStream(device); }
  Stream getNewStream(Device device, int) const override { return getStream(device); }
  Stream getStreamFromGlobalPool(Device device, bool) const override { return getStream(device); }
  Stream exchangeStream(Stream stream) const override { return stream; }
  void record(void**, const Stream&, DeviceIndex, c10::EventFlag) const override {}
  void block(void*, const Stream&) const override {}
  bool queryEvent(void*) const override { return true; }
  bool queryStream(const Stream&) const override { return checkSound(), true; }
  void synchronizeEvent(void*) const override { countWait(); }
  void synchronizeStream(const Stream&) const override { countWait(); }
  void synchronizeDevice(DeviceIndex) const override { countWait(); }
};

// A CPU generator that says it is the device's. The fallback hands CPU kernels its state.
struct GeneratorImpl final : at::CPUGeneratorImpl {
  explicit GeneratorImpl(DeviceIndex index) {
    device_ = Device(kType, index);
    key_set_ = c10::DispatchKeySet(c10::DispatchKey::PrivateUse1);
  }
};

struct Hooks final : at::PrivateUse1HooksInterface {
  bool isBuilt() const override { return true; }
  bool isAvailable() const override { return visibleDevices() > 0; }
  bool hasPrimaryContext(DeviceIndex) const override { return true; }
  bool isPinnedPtr(const void* address) const override { return isPinned(address); }
  c10::Allocator* getPinnedMemoryAllocator() const override {
    static auto* pinned = new PinnedAllocator;
    return pinned;
  }
  const at::Generator& getDefaultGenerator(DeviceIndex index) const override {
    return generator(index);
  }
  at::Generator getNewGenerator(DeviceIndex index) const override {
    return at::make_generator<GeneratorImpl>(checked(index));
  }
  void resizePrivateUse1Bytes(const c10::Storage& storage, size_t bytes) const override {
    c10::DataPtr resized = claim(bytes, storage.device());
    if (size_t kept = std::min(bytes, storage.nbytes())) {
      std::memcpy(resized.get(), storage.data(), kept);
    }
    storage.set_data_ptr_noswap(std::move(resized));
    storage.set_nbytes(bytes);
  }
};

C10_REGISTER_GUARD_IMPL(PrivateUse1, Guard);

}  // namespace

c10::Allocator* allocator() {
  static auto* onDevice = new DeviceAllocator;
  return onDevice;
}

const at::Generator& generator(DeviceIndex index) {
  static auto* defaults = new at::Generator[kDevices]{
      at::make_generator<GeneratorImpl>(0), at::make_generator<GeneratorImpl>(1)};
  return defaults[checked(index)];
}

bool isPinned(const void* address) {
  std::lock_guard held(blocks.lock);
  auto found = blocks.byAddress.find(address);
  return found != blocks.byAddress.end() && found->second.device < 0;
}

void countWait() {
  checkSound();
  waits++;
}

void countPinnedUpload() { pinnedUploads++; }

void ruin(const std::string& assertion) {
  // CUDA's driver too prints the assertion, and leaves it out of the exception.
  std::cerr << "standin kernel: Assertion `" << assertion << "` failed." << std::endl;
  ruined = true;
  checkSound();
  std::abort();
}

void checkSound() {
  if (ruined) {
    throw c10::AcceleratorError(
        {__func__, __FILE__, __LINE__}, 710, "standin error: device-side assert triggered");
  }
}

}  // namespace standin

// For standin.py.
extern "C" {

void standin_register() {
  c10::SetAllocator(standin::kType, standin::allocator());
  at::RegisterPrivateUse1HooksInterface(new standin::Hooks);
}
int64_t standin_device_count() { return standin::visibleDevices(); }
int64_t standin_waits() { return standin::waits; }
int64_t standin_pinned_uploads() { return standin::pinnedUploads; }
void standin_set_limit(int64_t bytes) { standin::limit = bytes; }
}
