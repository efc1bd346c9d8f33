package toybench.ui.text;

import com.fasterxml.jackson.databind.JsonNode;
import java.text.MessageFormat;
import java.text.NumberFormat;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.Observable;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;

/**
 * Looks up words in resource bundles, and follows the language as it changes. Texts are {@link
 * MessageFormat} patterns, so they use ’ and not the straight apostrophe.
 */
public final class Words {
  private static final String SHARED_BUNDLE = "toybench.ui.text.words";

  /** Without this, a Chinese system would be given Chinese when its user has chosen English. */
  private static final ResourceBundle.Control NO_FALLBACK =
      ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES);

  private final ObservableValue<Language> language;
  private final List<String> bundles;

  public Words(ObservableValue<Language> language) {
    this(language, List.of(SHARED_BUNDLE));
  }

  private Words(ObservableValue<Language> language, List<String> bundles) {
    this.language = language;
    this.bundles = bundles;
  }

  /** These words, with another bundle that is asked first. */
  public Words with(String bundle) {
    return new Words(language, Stream.concat(Stream.of(bundle), bundles.stream()).toList());
  }

  public Language language() {
    return language.getValue();
  }

  /** The text in the language of the moment. */
  public String get(String key, Object... arguments) {
    String pattern = find(key).orElseThrow(() -> new IllegalArgumentException("no words: " + key));
    return new MessageFormat(pattern, language().locale()).format(arguments);
  }

  /** The text, kept in the chosen language. */
  public ObservableValue<String> text(String key, Object... arguments) {
    return following(() -> get(key, arguments));
  }

  /** A text that is computed again when the language, or anything else named, changes. */
  public ObservableValue<String> following(Supplier<String> text, Observable... others) {
    Observable[] sources = Arrays.copyOf(others, others.length + 1);
    sources[others.length] = language;
    return Bindings.createStringBinding(text::get, sources);
  }

  public Optional<String> find(String key) {
    return bundles.stream()
        .map(name -> ResourceBundle.getBundle(name, language().locale(), NO_FALLBACK))
        .filter(bundle -> bundle.containsKey(key))
        .map(bundle -> bundle.getString(key))
        .findFirst();
  }

  /** Chooses among a content file's own translations: this language, English, or any. */
  public String choose(SortedMap<String, String> byLanguage, String otherwise) {
    String any = byLanguage.isEmpty() ? otherwise : byLanguage.firstEntry().getValue();
    String english = byLanguage.getOrDefault(Language.ENGLISH.toString(), any);
    return byLanguage.getOrDefault(language().toString(), english);
  }

  /** As {@link #choose}, from a document's JSON; empty if it has no text. */
  public Optional<String> titleOf(JsonNode byLanguage) {
    SortedMap<String, String> texts = new TreeMap<>();
    byLanguage.forEachEntry((code, text) -> texts.put(code, text.asText()));
    return Optional.of(choose(texts, "")).filter(text -> !text.isBlank());
  }

  /** A whole number with its thousands marked. */
  public String number(long value) {
    return NumberFormat.getIntegerInstance(language().locale()).format(value);
  }

  /** The part of a key that stands for a constant: {@code NO_CAR} gives {@code no_car}. */
  public static String keyOf(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }
}
