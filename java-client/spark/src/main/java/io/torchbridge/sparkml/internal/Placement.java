package io.torchbridge.sparkml.internal;

import io.torchbridge.ErrorCode;
import io.torchbridge.TorchException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Where a rank stands among the executors, in the variables that torchrun would set. */
public final class Placement {
  private static final String LOOPBACK = "127.0.0.1";
  private static final String INTERFACE = "GLOO_SOCKET_IFNAME";
  private static final String VISIBLE_GPUS = "CUDA_VISIBLE_DEVICES";

  private final List<String> hosts;
  private final int partition;

  /** The addresses are the executors' {@code host:port}, by partition. */
  public Placement(List<String> addresses, int partition) {
    List<String> named = addresses.stream().map(Placement::hostOf).toList();
    boolean oneHost = named.stream().distinct().count() == 1;
    // Nothing guards PyTorch's ports, so they stay off the network where they can.
    hosts = oneHost ? Collections.nCopies(named.size(), LOOPBACK) : named;
    this.partition = partition;
  }

  private static String hostOf(String address) {
    return address.replaceFirst("^\\[(.*)](:\\d+)?$|^([^:]*):\\d+$", "$1$3");
  }

  /** Where the first partition's task serves the store. */
  public String storeHost() {
    return hosts.get(0);
  }

  /**
   * What the rank's worker must have set before it joins.
   *
   * @param ownGpus whether Spark gave the task GPUs, which are then the only ones that it sees
   * @param inherited the executor's environment
   */
  public Map<String, String> environment(
      int rank, int storePort, boolean ownGpus, Map<String, String> inherited) {
    String host = hosts.get(partition);
    int before = Collections.frequency(hosts.subList(0, partition), host);
    Map<String, String> variables = new HashMap<>();
    variables.put("RANK", Integer.toString(rank));
    variables.put("WORLD_SIZE", Integer.toString(hosts.size()));
    variables.put("LOCAL_RANK", Integer.toString(ownGpus ? 0 : before));
    variables.put(
        "LOCAL_WORLD_SIZE", Integer.toString(ownGpus ? 1 : Collections.frequency(hosts, host)));
    variables.put("MASTER_ADDR", storeHost());
    variables.put("MASTER_PORT", Integer.toString(storePort));
    // Rank 0 too joins the store that is there, and opens none on every interface.
    variables.put("TORCHELASTIC_USE_AGENT_STORE", "True");
    // The network that Spark itself uses.
    String network = inherited.containsKey(INTERFACE) ? null : interfaceOf(host);
    if (network != null) {
      variables.put(INTERFACE, network);
    }
    return variables;
  }

  /**
   * What leaves a task's worker only the GPUs that Spark gave it. As for Spark's own Python tasks,
   * an address that is a number counts within the GPUs that the executor sees.
   *
   * @param inherited the executor's environment
   */
  public static Map<String, String> visibleGpus(
      List<String> addresses, Map<String, String> inherited) {
    String listed = inherited.get(VISIBLE_GPUS);
    List<String> own = addresses.stream().map(address -> gpuAt(address, listed)).toList();
    return Map.of(VISIBLE_GPUS, String.join(",", own));
  }

  private static String gpuAt(String address, String listed) {
    if (listed == null || !address.matches("\\d{1,4}")) {
      return address;
    }
    List<String> visible =
        Stream.of(listed.split(",", -1)).map(String::strip).filter(gpu -> !gpu.isEmpty()).toList();
    int index = Integer.parseInt(address);
    if (index >= visible.size()) {
      throw new TorchException(
          ErrorCode.UNAVAILABLE,
          "Spark gave this task GPU %d, but its executor has %s='%s':"
                  .formatted(index, VISIBLE_GPUS, listed)
              + " the discovery script must number the visible GPUs from 0, or give their UUIDs");
    }
    return visible.get(index);
  }

  /** Null where the address says nothing. The worker then takes the way to the other ranks. */
  private static String interfaceOf(String host) {
    try {
      InetAddress address = InetAddress.getByName(host);
      if (address.isLoopbackAddress() && !host.matches("localhost|[0-9.]+|.*:.*")) {
        return null;
      }
      NetworkInterface network =
          NetworkInterface.getByInetAddress(
              address.isLoopbackAddress() ? InetAddress.getLoopbackAddress() : address);
      return network == null ? null : network.getName();
    } catch (IOException e) {
      String message = "cannot find the network interface of this executor's host, %s: set %s";
      throw new TorchException(ErrorCode.UNAVAILABLE, message.formatted(host, INTERFACE), e);
    }
  }
}
