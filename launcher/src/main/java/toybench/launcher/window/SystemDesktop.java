package toybench.launcher.window;

import java.io.File;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.stage.FileChooser;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import toybench.launcher.studio.Desktop;

/** The real desktop. */
final class SystemDesktop implements Desktop {
  private static final boolean LINUX = System.getProperty("os.name").startsWith("Linux");
  private static final Openers OPENERS =
      new Openers(List.of(List.of("xdg-open"), List.of("gio", "open")));

  /** Where the last file was chosen. */
  private Path folder = Path.of(System.getProperty("user.home"));

  /** JavaFX never says whether anything opened, and only Linux may well lack a browser. */
  @Override
  public void show(URI address, Runnable ifNothingOpens) {
    if (!LINUX) {
      showByJavaFx(address);
      return;
    }
    Thread.ofPlatform()
        .name("opener")
        .daemon()
        .start(() -> {
          if (!OPENERS.open(address)) {
            Platform.runLater(ifNothingOpens);
          }
        });
  }

  private static void showByJavaFx(URI address) {
    // JavaFX hands out its browser launcher only through an Application.
    Application application =
        new Application() {
          @Override
          public void start(Stage unused) {}
        };
    application.getHostServices().showDocument(address.toString());
  }

  @Override
  public Optional<Path> chooseSaveFile(Window owner, String suggestedName) {
    FileChooser chooser = chooser(suggestedName);
    chooser.setInitialFileName(suggestedName);
    return chosen(chooser.showSaveDialog(owner));
  }

  @Override
  public Optional<Path> chooseOpenFile(Window owner, String description, String... extensions) {
    FileChooser chooser = chooser(description);
    // GTK's patterns tell capitals from small letters.
    List<String> patterns =
        Stream.of(extensions)
            .flatMap(each -> Stream.of("*." + each, "*." + each.toUpperCase(Locale.ROOT)))
            .toList();
    chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter(description, patterns));
    return chosen(chooser.showOpenDialog(owner));
  }

  private FileChooser chooser(String title) {
    FileChooser chooser = new FileChooser();
    chooser.setTitle(title);
    // JavaFX throws on a folder that has gone.
    if (Files.isDirectory(folder)) {
      chooser.setInitialDirectory(folder.toFile());
    }
    return chooser;
  }

  private Optional<Path> chosen(@Nullable File file) {
    Optional<Path> path = Optional.ofNullable(file).map(File::toPath);
    folder = path.map(Path::getParent).orElse(folder);
    return path;
  }
}
