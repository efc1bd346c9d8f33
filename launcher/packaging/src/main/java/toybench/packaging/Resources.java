package toybench.packaging;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** The texts that sit beside these classes: licences, and templates for the installers. */
final class Resources {
  private Resources() {}

  static String text(String name) throws IOException {
    try (InputStream stream = Resources.class.getResourceAsStream(name)) {
      if (stream == null) {
        throw new FileNotFoundException("the packaging module has no resource " + name);
      }
      return new String(stream.readAllBytes(), StandardCharsets.UTF_8);
    }
  }

  /** One of jpackage's own templates, which only the JDK for that system holds. */
  static String jpackageTemplate(String name) throws IOException {
    return Files.readString(
        Path.of(URI.create("jrt:/jdk.jpackage/jdk/jpackage/internal/resources/" + name)));
  }

  /** Adds to an XML text before the last place where a closing tag stands. */
  static String insertBefore(String closingTag, String xml, String addition) throws IOException {
    int place = xml.lastIndexOf(closingTag);
    if (place < 0) {
      throw new IOException("this JDK's installer template has no " + closingTag + " to add to");
    }
    return xml.substring(0, place) + addition + xml.substring(place);
  }
}
