package io.torchbridge.internal;

/** The forms of the scopes that have run without a failure: see {@link Unconfirmed}. */
final class PassedForms {
  private final Recent<Long, Boolean> forms = new Recent<>(4096);

  synchronized boolean contains(long form) {
    return forms.get(form) != null;
  }

  synchronized void add(long form) {
    forms.put(form, true);
  }
}
