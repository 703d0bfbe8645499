/-! Small parser combinators on character lists, and what they leave of their input. -/

def Reader (α : Type) := List Char → Option (α × List Char)

namespace Reader

variable {α β γ : Type}

def yield (a : α) : Reader α := fun cs => some (a, cs)

def refuse : Reader α := fun _ => none

def test (f : Char → Bool) : Reader Char
  | [] => none
  | c :: cs => if f c then some (c, cs) else none

def andThen (p : Reader α) (k : α → Reader β) : Reader β := fun cs =>
  match p cs with
  | none => none
  | some (a, r) => k a r

def orTry (p q : Reader α) : Reader α := fun cs =>
  match p cs with
  | none => q cs
  | some x => some x

def word : List Char → Reader Unit
  | [], cs => some ((), cs)
  | _ :: _, [] => none
  | w :: ws, c :: cs => if w = c then word ws cs else none

def exactly (p : Reader α) : Nat → Reader (List α)
  | 0 => yield []
  | n + 1 => p.andThen fun a => (exactly p n).andThen fun as => yield (a :: as)

def munch (f : Char → Bool) : Reader String := fun cs =>
  some (String.ofList (cs.takeWhile f), cs.dropWhile f)

def accepts (p : Reader α) (s : String) (a : α) : Prop := p s.toList = some (a, [])

def Honest (p : Reader α) : Prop := ∀ cs a r, p cs = some (a, r) → ∃ l, cs = l ++ r

def Eats (p : Reader α) (n : Nat) : Prop := ∀ cs a r, p cs = some (a, r) → r.length + n ≤ cs.length

def Reads (p : Reader α) (l : List Char) (a : α) : Prop := ∀ r, p (l ++ r) = some (a, r)

variable {p q : Reader α} {k : α → Reader β} {cs r l : List Char}

theorem yield_eq_some {a b : α} : yield a cs = some (b, r) ↔ a = b ∧ cs = r := by
  simp [yield]

theorem test_eq_some {f c} : test f cs = some (c, r) ↔ cs = c :: r ∧ f c = true := by
  cases cs <;> grind [test]

theorem andThen_eq_some {b} :
    p.andThen k cs = some (b, r) ↔ ∃ a m, p cs = some (a, m) ∧ k a m = some (b, r) := by
  unfold andThen
  split <;> grind

theorem orTry_eq_some {x} : p.orTry q cs = some x ↔ p cs = some x ∨ p cs = none ∧ q cs = some x := by
  cases h : p cs <;> simp [orTry, h]

theorem orTry_eq_none : p.orTry q cs = none ↔ p cs = none ∧ q cs = none := by
  unfold orTry
  split <;> simp_all

theorem yield_andThen (a : α) (k : α → Reader β) : (yield a).andThen k = k a := by
  rfl

theorem andThen_yield (p : Reader α) : p.andThen yield = p := by
  funext cs
  unfold andThen
  split <;> simp_all [yield]

theorem andThen_assoc (p : Reader α) (k : α → Reader β) (j : β → Reader γ) :
    (p.andThen k).andThen j = p.andThen fun a => (k a).andThen j := by
  funext cs
  simp only [andThen]
  cases p cs <;> rfl

theorem andThen_refuse (p : Reader α) : p.andThen (fun _ => (refuse : Reader β)) = refuse := by
  funext cs
  cases h : p cs <;> simp [andThen, refuse, h]

theorem orTry_refuse (p : Reader α) : p.orTry refuse = p := by
  funext cs
  grind [orTry, refuse]

theorem orTry_self (p : Reader α) : p.orTry p = p := by
  funext cs
  cases h : p cs <;> simp [orTry, h]

theorem orTry_assoc (p q s : Reader α) : (p.orTry q).orTry s = p.orTry (q.orTry s) := by
  funext cs
  unfold orTry
  cases p cs <;> simp

theorem orTry_comm (h : ∀ cs, p cs = none ∨ q cs = none) : p.orTry q = q.orTry p := by
  funext cs
  specialize h cs
  grind [orTry]

theorem test_orTry (f g) : (test f).orTry (test g) = test fun c => f c || g c := by
  funext cs
  cases cs with
  | nil => rfl
  | cons c cs => cases h : f c <;> simp [orTry, test, h]

theorem word_eq_some {w u} : word w cs = some (u, r) ↔ cs = w ++ r := by
  induction w generalizing cs with
  | nil => simp [word]
  | cons a w ih => cases cs <;> grind [word]

theorem word_append (v w) : word (v ++ w) = (word v).andThen fun _ => word w := by
  funext cs
  induction v generalizing cs with
  | nil => simp [word, andThen]
  | cons a v ih =>
    rcases cs with _ | ⟨c, cs⟩
    · rfl
    · by_cases h : a = c <;> simp [word, andThen, h, ih]

theorem word_isSome {w} : (word w cs).isSome ↔ w <+: cs := by
  rw [Option.isSome_iff_exists]
  constructor
  · rintro ⟨⟨u, r⟩, h⟩
    exact ⟨r, (word_eq_some.1 h).symm⟩
  · rintro ⟨t, rfl⟩
    exact ⟨((), t), word_eq_some.2 rfl⟩

theorem honest_yield (a : α) : Honest (yield a) := by
  intro cs b r h
  exact ⟨[], (yield_eq_some.1 h).2⟩

theorem honest_test (f) : Honest (test f) := by
  intro cs c r h
  obtain ⟨rfl, -⟩ := test_eq_some.1 h
  exact ⟨[c], rfl⟩

theorem honest_word (w) : Honest (word w) := by
  intro cs u r h
  rw [word_eq_some] at h
  exact ⟨w, h⟩

theorem honest_munch (f) : Honest (munch f) := by
  intro cs s r h
  cases h
  refine ⟨cs.takeWhile f, ?_⟩
  simp

theorem Honest.seq (hp : Honest p) (hk : ∀ a, Honest (k a)) : Honest (p.andThen k) := by
  intro cs b r h
  obtain ⟨a, m, h1, h2⟩ := andThen_eq_some.1 h
  obtain ⟨l, rfl⟩ := hp _ _ _ h1
  obtain ⟨t, rfl⟩ := hk a _ _ _ h2
  exact ⟨l ++ t, by simp⟩

theorem Honest.alt (hp : Honest p) (hq : Honest q) : Honest (p.orTry q) := by
  intro cs a r h
  rcases orTry_eq_some.1 h with h | ⟨-, h⟩
  · exact hp _ _ _ h
  · exact hq _ _ _ h

theorem Honest.times (hp : Honest p) (n) : Honest (p.exactly n) := by
  induction n with
  | zero => apply honest_yield
  | succ n ih =>
    refine hp.seq fun a => ?_
    refine ih.seq fun as => ?_
    apply honest_yield

theorem Honest.eats_zero (hp : Honest p) : Eats p 0 := by
  intro cs a r h
  obtain ⟨l, rfl⟩ := hp cs a r h
  simp

theorem Honest.rest_eq_drop {a} (hp : Honest p) (h : p cs = some (a, r)) :
    cs.drop (cs.length - r.length) = r := by
  obtain ⟨l, rfl⟩ := hp cs a r h
  simp

theorem eats_test (f) : Eats (test f) 1 := by
  intro cs c r h
  simp [(test_eq_some.1 h).1]

theorem eats_word (w : List Char) : Eats (word w) w.length := by
  unfold Eats
  grind [word_eq_some]

theorem Eats.weaken {m n} (h : Eats p n) (hm : m ≤ n) : Eats p m := by
  intro cs a r e
  have := h cs a r e
  omega

theorem Eats.seq {m n} (hp : Eats p m) (hk : ∀ a, Eats (k a) n) : Eats (p.andThen k) (m + n) := by
  intro cs b r h
  obtain ⟨a, t, h1, h2⟩ := andThen_eq_some.1 h
  have := hp _ _ _ h1
  have := hk a _ _ _ h2
  omega

theorem Eats.alt {m n} (hp : Eats p m) (hq : Eats q n) : Eats (p.orTry q) (min m n) := by
  intro cs a r h
  rw [orTry_eq_some] at h
  specialize hp cs a r
  specialize hq cs a r
  grind

theorem Eats.too_short {n} (hp : Eats p n) (h : cs.length < n) : p cs = none := by
  rcases e : p cs with _ | ⟨a, r⟩
  · rfl
  · have := hp cs a r e
    omega

theorem Eats.times {m} (hp : Eats p m) (n) : Eats (p.exactly n) (m * n) := by
  induction n with
  | zero => exact (honest_yield _).eats_zero
  | succ n ih =>
    rw [Nat.mul_succ, Nat.add_comm (m * n)]
    refine hp.seq fun a => ?_
    exact ih.seq (n := 0) fun _ => (honest_yield _).eats_zero

theorem exactly_length {n as} (h : p.exactly n cs = some (as, r)) : as.length = n := by
  induction n generalizing cs as r with
  | zero => simp_all [exactly, yield]
  | succ n ih =>
    simp only [exactly, andThen_eq_some, yield_eq_some] at h
    obtain ⟨a, m, -, bs, t, hb, rfl, rfl⟩ := h
    simpa using ih hb

theorem reads_yield (a : α) : Reads (yield a) [] a := by
  simp [Reads, yield]

theorem reads_test {f : Char → Bool} {c} (h : f c) : Reads (test f) [c] c := by
  intro r
  simp [test, h]

theorem reads_word (w) : Reads (word w) w () := by
  intro r
  rw [word_eq_some]

theorem Reads.seq {a b m} (hp : Reads p l a) (hk : Reads (k a) m b) :
    Reads (p.andThen k) (l ++ m) b := by
  intro r
  rw [andThen_eq_some]
  refine ⟨a, m ++ r, ?_, hk r⟩
  simpa using hp (m ++ r)

theorem Reads.alt {a} (hp : Reads p l a) : Reads (p.orTry q) l a := by
  intro r
  simp [orTry, hp r]

theorem Reads.bracketed {a} (hp : Reads p l a) (o c : List Char) :
    Reads ((word o).andThen fun _ => p.andThen fun x => (word c).andThen fun _ => yield x)
      (o ++ l ++ c) a := by
  rw [List.append_assoc]
  apply (reads_word o).seq
  apply hp.seq
  simpa using (reads_word c).seq (k := fun _ => yield a) (reads_yield a)

theorem Reads.prefix_free {a b m} (ha : Reads p l a) (hb : Reads p m b) (h : l <+: m) : l = m := by
  obtain ⟨t, rfl⟩ := h
  have h1 := ha t
  have h2 := hb []
  simp_all

theorem Reads.whole {s : String} {a} (h : Reads p s.toList a) : p.accepts s a := by
  simpa [accepts] using h []

theorem Reads.width {a n} (h : Reads p l a) (e : Eats p n) : n ≤ l.length := by
  simpa using e _ _ _ (h [])

theorem reads_exactly {f : Char → Bool} (h : ∀ c ∈ l, f c) :
    Reads ((test f).exactly l.length) l l := by
  induction l with
  | nil => apply reads_yield
  | cons c l ih =>
    intro r
    rw [List.forall_mem_cons] at h
    simp [exactly, andThen, test, yield, h.1, ih h.2 r]

theorem accepts_word (w s : String) : (word w.toList).accepts s () ↔ s = w := by
  simp [accepts, word_eq_some, String.toList_inj]

theorem munch_stops {f : Char → Bool} {s : String} {c} (h : ∀ x ∈ s.toList, f x) (hc : ¬ f c) :
    munch f (s.toList ++ c :: r) = some (s, c :: r) := by
  unfold munch
  rw [List.takeWhile_append_of_pos h, List.dropWhile_append_of_pos h]
  simp [hc]

theorem munch_splits {f s} (h : munch f cs = some (s, r)) : s.toList ++ r = cs := by
  cases h
  simp

end Reader
