// What the stand-in's kernels need of its runtime.
#pragma once

#include <ATen/core/Generator.h>
#include <c10/core/Allocator.h>

#include <string>

namespace standin {

constexpr auto kType = c10::DeviceType::PrivateUse1;

c10::Allocator* allocator();
const at::Generator& generator(c10::DeviceIndex index);
bool isPinned(const void* address);

// Where a GPU would make the host wait for all that it has queued.
void countWait();
void countPinnedUpload();

// As after a device-side assert: this throws, and so does all that follows.
[[noreturn]] void ruin(const std::string& assertion);
void checkSound();

}  // namespace standin
