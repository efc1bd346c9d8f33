package toybench.packaging;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** What differs between the three systems' app images and installers. */
sealed interface Installer permits LinuxInstaller, WindowsInstaller, MacInstaller {

  /** The name of the app, as jpackage is told it. */
  String appName();

  /** The version, as jpackage is told it. */
  String appVersion();

  /** The name of the folder that jpackage makes for the app image. */
  default String imageFolder() {
    return appName();
  }

  /** Writes the files that the app image needs, and returns jpackage's further options for it. */
  List<String> prepareImage(Path resources) throws IOException;

  /** The cache to make in a finished image, where the installer is known to keep it valid. */
  default Optional<StartupCache> startupCache(Path image) {
    return Optional.empty();
  }

  /** Writes the files that the installer needs, and returns jpackage's further options for it. */
  List<String> prepareInstaller(Path resources) throws IOException;

  /** The tools beyond the JDK that the installer is built with, and how to get them. */
  String tools();
}
