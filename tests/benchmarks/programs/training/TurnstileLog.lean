/-! A turnstile's log of entries and exits, and the occupancy that it accounts for. -/

inductive Pass where
  | enter | leave

def occupancy.go : Nat → List Pass → Option Nat
  | n, [] => some n
  | n, .enter :: l => go (n + 1) l
  | 0, .leave :: _ => none
  | n + 1, .leave :: l => go n l

def occupancy (l : List Pass) : Option Nat := occupancy.go 0 l

def Pass.undo : Pass → Pass
  | enter => leave
  | leave => enter

def backwards (l : List Pass) : List Pass := (l.map Pass.undo).reverse

inductive Accounts : Nat → List Pass → Nat → Prop
  | idle (n) : Accounts n [] n
  | enter {n l m} : Accounts (n + 1) l m → Accounts n (.enter :: l) m
  | leave {n l m} : Accounts n l m → Accounts (n + 1) (.leave :: l) m

variable {a b c : Nat} {l k : List Pass}

@[simp] theorem Pass.undo_undo (p : Pass) : p.undo.undo = p := by
  cases p <;> rfl

theorem backwards_cons (p l) : backwards (p :: l) = backwards l ++ [p.undo] := by
  simp [backwards]

theorem backwards_backwards (l) : backwards (backwards l) = l := by
  simp [backwards, Function.comp_def]

theorem length_backwards (l) : (backwards l).length = l.length := by
  simp [backwards]

theorem backwards_inj (h : backwards l = backwards k) : l = k := by
  rw [← backwards_backwards l, h, backwards_backwards]

theorem occupancy.go_append (n l k) : go n (l ++ k) = (go n l).bind (go · k) := by
  fun_induction go n l <;> simp_all [go]

theorem occupancy_append (l k) : occupancy (l ++ k) = (occupancy l).bind (occupancy.go · k) := by
  exact occupancy.go_append 0 l k

theorem occupancy_concat_enter (h : occupancy l = some a) :
    occupancy (l ++ [.enter]) = some (a + 1) := by
  rw [occupancy_append, h]
  rfl

theorem occupancy_none_of_prefix (h : occupancy l = none) (p : l <+: k) : occupancy k = none := by
  obtain ⟨t, rfl⟩ := p
  simp [occupancy_append, h]

namespace Accounts

theorem go_eq (h : Accounts a l b) : occupancy.go a l = some b := by
  induction h <;> simp_all [occupancy.go]

theorem of_go (h : occupancy.go a l = some b) : Accounts a l b := by
  fun_induction occupancy.go a l <;> grind [Accounts]

theorem iff_go : Accounts a l b ↔ occupancy.go a l = some b := by
  exact ⟨go_eq, of_go⟩

theorem iff_occupancy : Accounts 0 l b ↔ occupancy l = some b := by
  rw [iff_go, occupancy]

theorem unique (h : Accounts a l b) (g : Accounts a l c) : b = c := by
  simpa [h.go_eq] using g.go_eq

theorem eq_of_nil (h : Accounts a [] b) : a = b := by
  exact (idle a).unique h

theorem append_iff : Accounts a (l ++ k) c ↔ ∃ b, Accounts a l b ∧ Accounts b k c := by
  simp only [iff_go, occupancy.go_append, Option.bind_eq_some_iff]

theorem append (h : Accounts a l b) (g : Accounts b k c) : Accounts a (l ++ k) c := by
  exact append_iff.mpr ⟨b, h, g⟩

theorem rest (h : Accounts a (l ++ k) c) (g : Accounts a l b) : Accounts b k c := by
  obtain ⟨m, h1, h2⟩ := append_iff.mp h
  rwa [g.unique h1]

theorem of_prefix (h : Accounts a k c) (p : l <+: k) : ∃ b, Accounts a l b := by
  obtain ⟨t, rfl⟩ := p
  obtain ⟨b, g, -⟩ := append_iff.mp h
  exact ⟨b, g⟩

theorem take (h : Accounts a l c) (n) : ∃ b, Accounts a (l.take n) b := by
  exact h.of_prefix (List.take_prefix n l)

theorem then_enter (h : Accounts a l b) : Accounts a (l ++ [.enter]) (b + 1) := by
  apply h.append
  exact enter (idle _)

theorem then_leave (h : Accounts a l (b + 1)) : Accounts a (l ++ [.leave]) b := by
  apply h.append
  exact leave (idle _)

theorem succ (h : Accounts a l b) : Accounts (a + 1) l (b + 1) := by
  induction h <;> constructor <;> assumption

theorem add (h : Accounts a l b) (n) : Accounts (a + n) l (b + n) := by
  induction n with
  | zero => exact h
  | succ n ih => exact ih.succ

theorem from_any (h : Accounts 0 l b) (n) : Accounts n l (b + n) := by
  simpa using h.add n

theorem neutral (h : Accounts 0 l 0) (n) : Accounts n l n := by
  simpa using h.from_any n

theorem mono (h : Accounts a l b) (le : a ≤ c) : ∃ d, b ≤ d ∧ Accounts c l d := by
  obtain ⟨n, rfl⟩ := Nat.exists_eq_add_of_le le
  exact ⟨b + n, by omega, h.add n⟩

theorem visit (h : Accounts a l b) : Accounts a (.enter :: l ++ [.leave]) b := by
  exact h.succ.enter.then_leave

theorem reverse (h : Accounts a l b) : Accounts b (backwards l) a := by
  induction h with
  | idle n => exact idle n
  | enter _ ih =>
    rw [backwards_cons]
    exact ih.then_leave
  | leave _ ih =>
    rw [backwards_cons]
    exact ih.then_enter

theorem of_reverse (h : Accounts b (backwards l) a) : Accounts a l b := by
  simpa only [backwards_backwards] using h.reverse

theorem start_unique (h : Accounts a l c) (g : Accounts b l c) : a = b := by
  exact h.reverse.unique g.reverse

theorem round_trip (h : Accounts a l b) : Accounts a (l ++ backwards l) a := by
  exact h.append h.reverse

theorem end_le (h : Accounts a l b) : b ≤ a + l.length := by
  induction h <;> grind

theorem start_le (h : Accounts a l b) : a ≤ b + l.length := by
  simpa [length_backwards] using h.reverse.end_le

theorem parity (h : Accounts a l b) : (a + l.length) % 2 = b % 2 := by
  induction h <;> grind

theorem even_length (h : Accounts a l a) : l.length % 2 = 0 := by
  have := h.parity
  omega

theorem rush (a n) : Accounts a (List.replicate n .enter) (a + n) := by
  induction n with
  | zero => exact idle a
  | succ n ih =>
    rw [List.replicate_succ']
    exact ih.then_enter

theorem drain (a n) : Accounts (a + n) (List.replicate n .leave) a := by
  simpa [backwards, Pass.undo] using (rush a n).reverse

theorem close (h : Accounts a l b) : Accounts a (l ++ List.replicate b .leave) 0 := by
  apply h.append
  simpa using drain 0 b

end Accounts

theorem occupancy_rush (n) : occupancy (List.replicate n .enter) = some n := by
  rw [← Accounts.iff_occupancy]
  simpa using Accounts.rush 0 n

theorem occupancy_le (h : occupancy l = some b) : b ≤ l.length := by
  simpa using (Accounts.of_go h).end_le

theorem occupancy_add (h : occupancy l = some a) (g : occupancy k = some b) :
    occupancy (l ++ k) = some (b + a) := by
  rw [← Accounts.iff_occupancy] at *
  exact h.append (g.from_any a)

theorem occupancy_backwards (h : occupancy l = some 0) : occupancy (backwards l) = some 0 := by
  rw [← Accounts.iff_occupancy] at h ⊢
  exact h.reverse

theorem occupancy_closable (h : occupancy l = some a) : ∃ k, occupancy (l ++ k) = some 0 := by
  exact ⟨_, (Accounts.of_go h).close.go_eq⟩

theorem occupancy_surj (n) : ∃ l, occupancy l = some n := by
  exact ⟨_, occupancy_rush n⟩
