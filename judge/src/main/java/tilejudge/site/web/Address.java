package tilejudge.site.web;

import com.google.common.net.HostAndPort;
import com.google.common.net.InetAddresses;
import java.net.InetAddress;
import java.net.URI;
import java.net.UnknownHostException;
import java.util.HexFormat;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import tilejudge.files.UnusableInputException;

/**
 * Where the site listens, and what it is called.
 *
 * @param url what people use, where that is a reverse proxy's
 */
public record Address(String host, InetAddress listening, int port, @Nullable URI url) {
  public static Address of(String host, int port, @Nullable String url) {
    if (port < 0 || port > 65_535) {
      throw new UnusableInputException("--port must be from 0 to 65535, not " + port);
    }
    try {
      return new Address(host, InetAddress.getByName(host), port, url == null ? null : parse(url));
    } catch (UnknownHostException e) {
      throw new UnusableInputException("--host: there is no address called \"" + host + "\"", e);
    }
  }

  private static URI parse(String url) {
    String plain =
        url.toLowerCase(Locale.ROOT)
            .replaceFirst("/$", "")
            .replaceFirst("^(https://.*):443$|^(http://.*):80$", "$1$2");
    if (!plain.matches("https?://([a-z0-9]([a-z0-9.-]*[a-z0-9])?|\\[[0-9a-f:]+])(:\\d{1,5})?")
        || URI.create(plain).getHost() == null) {
      throw new UnusableInputException(
          "--url must be like https://judge.example.edu, with no path, not " + url);
    }
    return URI.create(plain);
  }

  /** Whether it is meant to be reached from other machines. */
  public boolean isPublic() {
    return !listening.isLoopbackAddress() || url != null;
  }

  public boolean isHttps() {
    return url != null && url.getScheme().equals("https");
  }

  String origin(int boundPort) {
    return url != null ? url.toString() : "http://" + HostAndPort.fromParts(name(), boundPort);
  }

  private String name() {
    try {
      return listening.isAnyLocalAddress() ? InetAddress.getLocalHost().getHostName() : host;
    } catch (UnknownHostException nameless) {
      return "localhost";
    }
  }

  /**
   * Whether a Host header is this site's. Another's name could be pointed at this machine, which
   * would let that site's pages read ours; a bare number cannot be. The port is free, for tunnels.
   */
  boolean answersTo(String header) {
    String asked;
    try {
      asked = HostAndPort.fromString(header).getHost().toLowerCase(Locale.ROOT);
    } catch (IllegalArgumentException malformed) {
      return false;
    }
    if (url != null && asked.equals(HostAndPort.fromString(url.getHost()).getHost())) {
      return true;
    } else if (InetAddresses.isInetAddress(asked)) {
      return !listening.isLoopbackAddress() || InetAddresses.forString(asked).isLoopbackAddress();
    }
    return asked.equals("localhost") || asked.equalsIgnoreCase(name());
  }

  /** Whether a browser's Origin header is that of the page that this Host serves. */
  boolean isOwnOrigin(String origin, String hostHeader) {
    return origin.equalsIgnoreCase("http://" + hostHeader)
        ? !isHttps()
        : url != null && origin.equalsIgnoreCase(url.toString());
  }

  /** Who is asking, for limits. Only a proxy on this machine is believed, in what it added. */
  String client(String peer, @Nullable String forwardedFor) {
    InetAddress address = InetAddresses.forString(peer.replaceAll("[\\[\\]]|%.*", ""));
    if (url != null && forwardedFor != null && address.isLoopbackAddress()) {
      String last = forwardedFor.substring(forwardedFor.lastIndexOf(',') + 1).strip();
      address = InetAddresses.isInetAddress(last) ? InetAddresses.forString(last) : address;
    }
    // One subscriber has a whole /64 of IPv6.
    byte[] bytes = address.getAddress();
    return HexFormat.of().formatHex(bytes, 0, Math.min(8, bytes.length));
  }
}
