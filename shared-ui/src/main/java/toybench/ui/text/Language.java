package toybench.ui.text;

import java.util.Locale;
import java.util.stream.Stream;

/** The languages that the app speaks. */
public enum Language {
  ENGLISH("en", "English"),
  JAPANESE("ja", "日本語"),
  CHINESE("zh", "简体中文");

  private final String code;
  private final String ownName;

  Language(String code, String ownName) {
    this.code = code;
    this.ownName = ownName;
  }

  /** The language for a system's locale; English if the app does not speak it. */
  public static Language of(Locale locale) {
    return Stream.of(values())
        .filter(language -> language.code.equals(locale.getLanguage()))
        .findFirst()
        .orElse(ENGLISH);
  }

  public Locale locale() {
    return Locale.of(code);
  }

  public String ownName() {
    return ownName;
  }

  /** The language code, as files hold it. */
  @Override
  public String toString() {
    return code;
  }
}
