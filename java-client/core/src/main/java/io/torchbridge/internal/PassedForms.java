package io.torchbridge.internal;

/** The forms of the scopes that have run without a failure: see {@link Unconfirmed}. */
final class PassedForms {
  private final Recent<Long, Boolean> forms = new Recent<>(4096);

  /** 0 is the form of no commands. */
  synchronized boolean contains(long form) {
    return form == 0 || forms.get(form) != null;
  }

  synchronized void add(long form) {
    forms.put(form, true);
  }
}
