package io.torchbridge.internal.launch;

import java.io.IOException;
import java.io.InputStream;
import java.net.Authenticator;
import java.net.HttpURLConnection;
import java.net.InetSocketAddress;
import java.net.PasswordAuthentication;
import java.net.Proxy;
import java.net.URI;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.net.ssl.HttpsURLConnection;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLSocketFactory;
import javax.net.ssl.TrustManagerFactory;

/** Opens a URL under the usual variables for proxies and certificates, which a JVM ignores. */
record Download(URI source, Map<String, String> variables) {
  private static final int TIMEOUT_MILLIS = 30_000;

  InputStream open() throws IOException {
    Optional<URI> proxy = proxy();
    // With no variable, the JVM's own proxy settings hold.
    URLConnection connection =
        proxy.isEmpty()
            ? source.toURL().openConnection()
            : source.toURL().openConnection(through(proxy.get()));
    connection.setConnectTimeout(TIMEOUT_MILLIS);
    connection.setReadTimeout(TIMEOUT_MILLIS);
    Optional<String> authorities = first("pip_cert", "ssl_cert_file", "requests_ca_bundle");
    if (connection instanceof HttpsURLConnection secure
        && authorities.isPresent()
        && Files.isRegularFile(Path.of(authorities.get()))) {
      secure.setSSLSocketFactory(trusting(Path.of(authorities.get())));
    }
    if (connection instanceof HttpURLConnection http) {
      if (source.getUserInfo() != null || proxy.map(URI::getUserInfo).isPresent()) {
        http.setAuthenticator(new Passwords(source, proxy.orElse(source)));
      }
      if (http.getResponseCode() != HttpURLConnection.HTTP_OK) {
        throw new IOException("the answer was HTTP " + http.getResponseCode());
      }
    }
    return connection.getInputStream();
  }

  /** Without a password. */
  @Override
  public String toString() {
    return source.toString().replaceFirst("//[^/]*@", "//");
  }

  private Optional<URI> proxy() throws IOException {
    if (source.getHost() == null || isExempt(source.getHost().toLowerCase(Locale.ROOT))) {
      return Optional.empty();
    }
    Optional<String> named = first("pip_proxy", source.getScheme() + "_proxy", "all_proxy");
    try {
      return named.map(url -> URI.create(url.contains("://") ? url : "http://" + url));
    } catch (IllegalArgumentException e) {
      // Not its message, which may hold a password.
      throw new IOException("the proxy's variable holds no URL");
    }
  }

  private boolean isExempt(String host) {
    return Stream.of(first("no_proxy").orElse("").toLowerCase(Locale.ROOT).split("[,\\s]+", -1))
        .map(entry -> entry.replaceFirst("^\\*?\\.", ""))
        .anyMatch(entry -> entry.equals("*") || ("." + host).endsWith("." + entry));
  }

  private static Proxy through(URI proxy) throws IOException {
    if (proxy.getHost() == null) {
      throw new IOException("the proxy's variable names no host");
    }
    boolean socks = proxy.getScheme().startsWith("socks");
    int port = proxy.getPort() >= 0 ? proxy.getPort() : socks ? 1080 : 80;
    return new Proxy(
        socks ? Proxy.Type.SOCKS : Proxy.Type.HTTP, new InetSocketAddress(proxy.getHost(), port));
  }

  private Optional<String> first(String... names) {
    return Stream.of(names)
        .flatMap(name -> Stream.of(name, name.toUpperCase(Locale.ROOT)))
        .map(name -> variables.getOrDefault(name, ""))
        .filter(value -> !value.isEmpty())
        .findFirst();
  }

  private static SSLSocketFactory trusting(Path bundle) throws IOException {
    try (InputStream pem = Files.newInputStream(bundle)) {
      KeyStore store = KeyStore.getInstance(KeyStore.getDefaultType());
      store.load(null, null);
      for (Certificate one : CertificateFactory.getInstance("X.509").generateCertificates(pem)) {
        store.setCertificateEntry(String.valueOf(store.size()), one);
      }
      TrustManagerFactory trust =
          TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
      trust.init(store);
      SSLContext context = SSLContext.getInstance("TLS");
      context.init(null, trust.getTrustManagers(), null);
      return context.getSocketFactory();
    } catch (GeneralSecurityException e) {
      throw new IOException("cannot read the certificates in " + bundle + ": " + e, e);
    }
  }

  /** Gives the password in a URL only to that URL's host, not to one that it redirects to. */
  private static final class Passwords extends Authenticator {
    private final URI server;
    private final URI proxy;

    Passwords(URI server, URI proxy) {
      this.server = server;
      this.proxy = proxy;
    }

    @Override
    protected PasswordAuthentication getPasswordAuthentication() {
      URI asker = getRequestorType() == RequestorType.PROXY ? proxy : server;
      if (asker.getUserInfo() == null || !getRequestingHost().equalsIgnoreCase(asker.getHost())) {
        return null;
      }
      String[] parts =
          (asker.getUserInfo() + (asker.getUserInfo().contains(":") ? "" : ":")).split(":", 2);
      return new PasswordAuthentication(parts[0], parts[1].toCharArray());
    }
  }
}
