import java.lang.ref.WeakReference;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ProxySelector;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/**
 * Deploys Application with the client's jar in a class loader of its own, runs it on a thread that
 * outlives it, and prints what is left. The arguments are the class path's entries.
 */
public final class Container {
  private Container() {}

  public static void main(String[] args) throws Exception {
    // Nothing listens at this port, so whatever asks the proxy fails.
    ProxySelector.setDefault(
        ProxySelector.of(new InetSocketAddress(InetAddress.getLoopbackAddress(), 1)));
    ExecutorService pool = Executors.newSingleThreadExecutor();
    // Starts the thread, as a container does before it deploys anything.
    pool.submit(() -> {}).get();
    try {
      report(deploy(pool, args));
    } finally {
      pool.shutdown();
    }
  }

  private static void report(WeakReference<ClassLoader> application) throws InterruptedException {
    for (int i = 0; i < 60 && !(application.get() == null && ownThreads().isEmpty()); i++) {
      System.gc();
      Thread.sleep(200);
    }
    System.out.println("threads " + ownThreads() + ", unloaded " + (application.get() == null));
  }

  private static WeakReference<ClassLoader> deploy(ExecutorService pool, String[] entries)
      throws Exception {
    URL[] urls = new URL[entries.length];
    for (int i = 0; i < urls.length; i++) {
      urls[i] = Path.of(entries[i]).toUri().toURL();
    }
    try (var loader = new URLClassLoader(urls, ClassLoader.getPlatformClassLoader())) {
      Runnable application =
          loader.loadClass("Application").asSubclass(Runnable.class).getConstructor().newInstance();
      pool.submit(
              () -> {
                ClassLoader own = Thread.currentThread().getContextClassLoader();
                Thread.currentThread().setContextClassLoader(loader);
                application.run();
                Thread.currentThread().setContextClassLoader(own);
              })
          .get();
      // The shared parts of gRPC stop a moment after their last user, and load classes as they do.
      for (int i = 0; i < 50 && !ownThreads().isEmpty(); i++) {
        Thread.sleep(100);
      }
      return new WeakReference<>(loader);
    }
  }

  private static List<String> ownThreads() {
    return Thread.getAllStackTraces().keySet().stream()
        .map(Thread::getName)
        .filter(name -> name.matches("(torchbridge|grpc|globalEventExecutor).*"))
        .toList();
  }
}
