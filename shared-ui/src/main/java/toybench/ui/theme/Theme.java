package toybench.ui.theme;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import javafx.css.PseudoClass;
import javafx.scene.Scene;
import javafx.scene.text.Font;
import toybench.ui.text.Language;

/** Dresses a scene in the bundled fonts and the shared stylesheet. */
public final class Theme {
  /** The bundled fonts, in the folder {@code fonts} beside this class. */
  public static final List<String> FONTS =
      List.of(
          "BebasNeue-Bold.otf",
          "Inter-Regular.otf",
          "Inter-Bold.otf",
          "JetbrainsMono-Regular.ttf",
          "JetbrainsMono-Bold.ttf",
          "NotoSansCJKjp-Regular.otf",
          "NotoSansCJKjp-Bold.otf",
          "NotoSansCJKsc-Regular.otf",
          "NotoSansCJKsc-Bold.otf",
          "RobotoCondensed-Regular.ttf",
          "RobotoCondensed-Bold.ttf");

  private static boolean fontsLoaded;

  private Theme() {}

  /**
   * Loads the fonts, on any thread, unless that is done. JavaFX keeps a font for good, and a file
   * of it for each time that it is loaded.
   */
  public static synchronized void loadFonts() {
    if (!fontsLoaded) {
      FONTS.forEach(Theme::load);
      fontsLoaded = true;
    }
  }

  public static void apply(Scene scene) {
    loadFonts();
    scene.getStylesheets().add(resource(Theme.class, "theme.css"));
  }

  /**
   * JavaFX has no list of fallback fonts, so the stylesheets choose by a state such as {@code :zh}.
   */
  public static void setLanguage(Scene scene, Language chosen) {
    for (Language language : Language.values()) {
      scene
          .getRoot()
          .pseudoClassStateChanged(
              PseudoClass.getPseudoClass(language.toString()), language == chosen);
    }
  }

  /** The address of a stylesheet or an image that lies beside a class. */
  public static String resource(Class<?> beside, String name) {
    return Objects.requireNonNull(beside.getResource(name), name).toExternalForm();
  }

  /** The family that the stylesheet gives a language's text, for drawing on a canvas. */
  public static String family(Language language) {
    return switch (language) {
      case ENGLISH -> "Inter";
      case JAPANESE -> "Noto Sans CJK JP";
      case CHINESE -> "Noto Sans CJK SC";
    };
  }

  private static void load(String font) {
    try (InputStream file = Theme.class.getResourceAsStream("fonts/" + font)) {
      Objects.requireNonNull(Font.loadFont(file, 14), font);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
