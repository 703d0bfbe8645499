/-! Tariffs in one unknown: prices, chaining, a simplifier, rewrite steps and straight lines. -/

inductive Tariff where
  | flat (n : Nat)
  | usage
  | plus (a b : Tariff)
  | times (k : Nat) (a : Tariff)

namespace Tariff

@[simp] def price (x : Nat) : Tariff → Nat
  | flat n => n
  | usage => x
  | plus a b => price x a + price x b
  | times k a => k * price x a

def rate : Tariff → Nat
  | flat _ => 0
  | usage => 1
  | plus a b => rate a + rate b
  | times k a => k * rate a

def feed (u : Tariff) : Tariff → Tariff
  | flat n => flat n
  | usage => u
  | plus a b => plus (feed u a) (feed u b)
  | times k a => times k (feed u a)

def clauses : Tariff → Nat
  | plus a b => clauses a + clauses b + 1
  | times _ a => clauses a + 1
  | _ => 1

def bundle : Tariff → Tariff → Tariff
  | flat m, flat n => flat (m + n)
  | flat 0, b => b
  | a, b => plus a b

def markup (k : Nat) : Tariff → Tariff
  | flat n => flat (k * n)
  | times j a => times (k * j) a
  | a => times k a

def trim : Tariff → Tariff
  | plus a b => bundle (trim a) (trim b)
  | times k a => markup k (trim a)
  | t => t

def quote (t : Tariff) : Tariff := plus (times t.rate usage) (flat (t.price 0))

def metered : Tariff → Bool
  | flat _ => false
  | usage => true
  | plus a b => metered a || metered b
  | times _ a => metered a

inductive Bills (x : Nat) : Tariff → Nat → Prop where
  | ofFlat (n) : Bills x (flat n) n
  | ofUsage : Bills x usage x
  | ofPlus {a b m n} : Bills x a m → Bills x b n → Bills x (plus a b) (m + n)
  | ofTimes {a n} (k) : Bills x a n → Bills x (times k a) (k * n)

inductive Folds : Tariff → Tariff → Prop where
  | add (m n) : Folds (plus (flat m) (flat n)) (flat (m + n))
  | mul (k n) : Folds (times k (flat n)) (flat (k * n))
  | left {a c} (b) : Folds a c → Folds (plus a b) (plus c b)
  | right {b c} (a) : Folds b c → Folds (plus a b) (plus a c)
  | under {a c} (k) : Folds a c → Folds (times k a) (times k c)

variable {a b t u : Tariff} {x y k m n : Nat}

theorem price_line (t : Tariff) (x) : t.price x = t.rate * x + t.price 0 := by
  induction t <;> grind [price, rate]

theorem price_succ : t.price (x + 1) = t.price x + t.rate := by
  rw [price_line t (x + 1), price_line t x]
  grind

theorem price_mono (h : x ≤ y) : t.price x ≤ t.price y := by
  induction h with
  | refl => exact Nat.le_refl _
  | step _ ih =>
    rw [price_succ]
    omega

theorem rate_eq : t.rate = t.price 1 - t.price 0 := by
  have := price_line t 1
  omega

theorem rate_congr (h : ∀ x, a.price x = b.price x) : a.rate = b.rate := by
  simp only [rate_eq, h]

theorem two_readings (h0 : a.price 0 = b.price 0) (h1 : a.price 1 = b.price 1) :
    a.price x = b.price x := by
  have hr : a.rate = b.rate := by simp only [rate_eq, h0, h1]
  rw [price_line a, price_line b, hr, h0]

theorem is_line (t : Tariff) : ∃ r c, ∀ x, t.price x = r * x + c := by
  exact ⟨_, _, price_line t⟩

theorem every_line (r c) : ∃ t : Tariff, ∀ x, t.price x = r * x + c := by
  refine ⟨plus (times r usage) (flat c), ?_⟩
  simp

theorem no_square : ¬ ∃ t : Tariff, ∀ x, t.price x = x * x := by
  rintro ⟨t, h⟩
  have h1 := price_line t 1
  have h2 := price_line t 2
  simp only [h] at h1 h2
  omega

theorem unbounded (h : 0 < t.rate) (n) : ∃ x, n ≤ t.price x := by
  induction n with
  | zero => simp
  | succ n ih =>
    obtain ⟨x, hx⟩ := ih
    exists x + 1
    rw [price_succ]
    omega

theorem price_feed : (feed u t).price x = t.price (u.price x) := by
  induction t <;> simp_all [feed]

theorem feed_usage : feed usage t = t := by
  induction t <;> simp_all [feed]

theorem feed_feed : feed a (feed b t) = feed (feed a b) t := by
  induction t <;> simp_all [feed]

theorem rate_feed : (feed u t).rate = t.rate * u.rate := by
  induction t <;> grind [feed, rate]

theorem rate_feed_comm : (feed u t).rate = (feed t u).rate := by
  rw [rate_feed, rate_feed]
  apply Nat.mul_comm

theorem feed_unmetered (h : t.metered = false) : feed u t = t := by
  induction t <;> simp_all [feed, metered]

theorem metered_feed : (feed u t).metered = (t.metered && u.metered) := by
  induction t <;> grind [feed, metered]

theorem rate_unmetered (h : t.metered = false) : t.rate = 0 := by
  rw [← feed_unmetered (u := flat 0) h]
  simp [rate_feed, rate]

theorem price_unmetered (h : t.metered = false) : t.price x = t.price y := by
  rw [price_line t x, price_line t y]
  simp [rate_unmetered h]

theorem price_bundle : (bundle a b).price x = a.price x + b.price x := by
  unfold bundle
  split <;> simp

theorem price_markup : (markup k a).price x = k * a.price x := by
  cases a <;> simp [markup, Nat.mul_assoc]

theorem price_trim : t.trim.price x = t.price x := by
  fun_induction trim t <;> simp_all [price_bundle, price_markup]

theorem rate_trim : t.trim.rate = t.rate := by
  apply rate_congr
  intro x
  exact price_trim

theorem clauses_pos (t : Tariff) : 0 < t.clauses := by
  cases t <;> simp [clauses]

theorem clauses_bundle (a b) : (bundle a b).clauses ≤ a.clauses + b.clauses + 1 := by
  fun_cases bundle a b <;> grind [clauses]

theorem clauses_markup (k a) : (markup k a).clauses ≤ a.clauses + 1 := by
  cases a <;> simp [markup, clauses]

theorem clauses_trim : t.trim.clauses ≤ t.clauses := by
  induction t with
  | plus a b iha ihb =>
    have := clauses_bundle a.trim b.trim
    grind [trim, clauses]
  | times k a ih =>
    have := clauses_markup k a.trim
    grind [trim, clauses]
  | _ => simp [trim]

theorem trim_unmetered (h : t.metered = false) : t.trim = flat (t.price 0) := by
  induction t <;> simp_all [metered, trim, bundle, markup]

theorem price_quote : t.quote.price x = t.price x := by
  rw [price_line t]
  simp [quote]

theorem quote_eq_iff : a.quote = b.quote ↔ ∀ x, a.price x = b.price x := by
  constructor
  · intro h x
    rw [← price_quote, h, price_quote]
  · intro h
    unfold quote
    rw [rate_congr h, h]

theorem quote_quote : t.quote.quote = t.quote := by
  rw [quote_eq_iff]
  simp [price_quote]

theorem quote_trim : t.trim.quote = t.quote := by
  simp [quote_eq_iff, price_trim]

theorem short_form (t : Tariff) : ∃ u : Tariff, u.clauses ≤ 4 ∧ ∀ x, u.price x = t.price x := by
  refine ⟨t.quote, ?_, fun _ => price_quote⟩
  simp [quote, clauses]

theorem Bills.price_eq (h : Bills x t n) : t.price x = n := by
  induction h <;> simp_all

theorem bills_price (x t) : Bills x t (t.price x) := by
  induction t <;> constructor <;> assumption

theorem bills_iff : Bills x t n ↔ t.price x = n := by
  refine ⟨Bills.price_eq, ?_⟩
  rintro rfl
  apply bills_price

theorem bills_unique (h : Bills x t m) (g : Bills x t n) : m = n := by
  rw [bills_iff] at h g
  omega

theorem bills_feed (h : Bills x u m) (g : Bills m t n) : Bills x (feed u t) n := by
  simp_all [bills_iff, price_feed]

theorem Folds.same_price (h : Folds a b) : a.price x = b.price x := by
  induction h <;> simp_all

theorem Folds.shrinks (h : Folds a b) : b.clauses < a.clauses := by
  induction h <;> simp_all [clauses]

theorem folds_irrefl : ¬ Folds a a := by
  intro h
  have := h.shrinks
  omega

theorem folds_trim (h : Folds a b) : a.trim = b.trim := by
  induction h <;> simp_all [trim, bundle, markup]

theorem folds_feed (h : Folds a b) : Folds (feed u a) (feed u b) := by
  induction h <;> simp only [feed] <;> constructor <;> assumption

theorem flat_stuck : ¬ Folds (flat n) t := by
  intro h
  cases h

theorem flat_or_folds (h : t.metered = false) : (∃ n, t = flat n) ∨ ∃ u, Folds t u := by
  induction t with
  | flat n => simp
  | usage => contradiction
  | plus a b iha ihb =>
    right
    simp [metered] at h
    rcases iha h.1 with ⟨m, rfl⟩ | ⟨u, hu⟩
    · rcases ihb h.2 with ⟨n, rfl⟩ | ⟨u, hu⟩
      · exact ⟨_, .add m n⟩
      · exact ⟨_, .right _ hu⟩
    · exact ⟨_, .left _ hu⟩
  | times k a ih =>
    right
    rcases ih h with ⟨n, rfl⟩ | ⟨u, hu⟩
    · exact ⟨_, .mul k n⟩
    · exact ⟨_, .under k hu⟩

end Tariff
