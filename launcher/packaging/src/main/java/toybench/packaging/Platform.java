package toybench.packaging;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import toybench.engine.BadInputException;

/** The kind of machine that an installer is for, which is always the one that builds it. */
record Platform(Family family, boolean arm) {
  private static final Pattern NATIVES = Pattern.compile("-natives-(.+)\\.jar$");

  enum Family {
    LINUX("linux"),
    WINDOWS("windows"),
    MACOS("macos");

    private final String classifier;

    Family(String classifier) {
      this.classifier = classifier;
    }
  }

  static Platform current() {
    String name = System.getProperty("os.name");
    boolean arm = System.getProperty("os.arch").equals("aarch64");
    if (name.startsWith("Linux")) {
      return new Platform(Family.LINUX, arm);
    }
    if (name.startsWith("Windows")) {
      return new Platform(Family.WINDOWS, arm);
    }
    if (name.startsWith("Mac")) {
      return new Platform(Family.MACOS, arm);
    }
    throw new BadInputException("installers are built on Linux, Windows or macOS, not " + name);
  }

  /** False for a jar of another platform's native libraries. */
  boolean uses(String jarName) {
    Matcher natives = NATIVES.matcher(jarName);
    return !natives.find() || natives.group(1).equals(family.classifier + (arm ? "-arm64" : ""));
  }
}
