package toybench.launcher.window;

import java.io.File;
import java.net.URI;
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
import toybench.launcher.studio.Desktop;

/** The real desktop. */
final class SystemDesktop implements Desktop {
  private static final boolean LINUX = System.getProperty("os.name").startsWith("Linux");
  private static final Openers OPENERS =
      new Openers(List.of(List.of("xdg-open"), List.of("gio", "open")));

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
    FileChooser chooser = new FileChooser();
    chooser.setInitialFileName(suggestedName);
    return Optional.ofNullable(chooser.showSaveDialog(owner)).map(File::toPath);
  }

  @Override
  public Optional<Path> chooseOpenFile(Window owner, String description, String... extensions) {
    FileChooser chooser = new FileChooser();
    chooser.setTitle(description);
    // GTK's patterns tell capitals from small letters.
    List<String> patterns =
        Stream.of(extensions)
            .flatMap(each -> Stream.of("*." + each, "*." + each.toUpperCase(Locale.ROOT)))
            .toList();
    chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter(description, patterns));
    return Optional.ofNullable(chooser.showOpenDialog(owner)).map(File::toPath);
  }
}
