/-! Invariants of a readers-writer lock and of a ticket booth. -/

structure Lock where
  readers : Nat
  writer : Bool

inductive Move : Lock → Lock → Prop
  | beginRead (n) : Move ⟨n, false⟩ ⟨n + 1, false⟩
  | endRead (n w) : Move ⟨n + 1, w⟩ ⟨n, w⟩
  | beginWrite : Move ⟨0, false⟩ ⟨0, true⟩
  | endWrite (n) : Move ⟨n, true⟩ ⟨n, false⟩

inductive Reachable : Lock → Prop
  | init : Reachable ⟨0, false⟩
  | next {l l'} : Reachable l → Move l l' → Reachable l'

def Exclusive (l : Lock) : Prop := l.writer = true → l.readers = 0

theorem exclusive_init : Exclusive ⟨0, false⟩ := by
  simp [Exclusive]

theorem exclusive_move {l l'} (h : Exclusive l) (m : Move l l') : Exclusive l' := by
  cases m <;> simp_all [Exclusive]

theorem reachable_exclusive {l} (h : Reachable l) : Exclusive l := by
  induction h with
  | init => exact exclusive_init
  | next _ m ih => exact exclusive_move ih m

theorem clash_unreachable (n) : ¬ Reachable ⟨n + 1, true⟩ := by
  intro h
  have := reachable_exclusive h
  simp [Exclusive] at this

theorem many_readers (n) : Reachable ⟨n, false⟩ := by
  induction n with
  | zero => constructor
  | succ n ih => exact .next ih (.beginRead n)

theorem writer_reachable : Reachable ⟨0, true⟩ := by
  exact .next .init .beginWrite

theorem exclusive_reachable {l} (h : Exclusive l) : Reachable l := by
  obtain ⟨n, w⟩ := l
  cases w
  · apply many_readers
  · simp_all [Exclusive, writer_reachable]

theorem no_deadlock (l) : ∃ l', Move l l' := by
  obtain ⟨n, w⟩ := l
  cases w
  · exact ⟨_, .beginRead n⟩
  · exact ⟨_, .endWrite n⟩

theorem move_changes {l l'} (m : Move l l') : l ≠ l' := by
  cases m <;> simp

structure Booth where
  stock : Nat
  sold : Nat
  till : Nat

inductive Event | buy (k : Nat) | refund | idle

def Booth.handle (b : Booth) : Event → Booth
  | .buy k => if k ≤ b.stock then ⟨b.stock - k, b.sold + k, b.till + 5 * k⟩ else b
  | .refund => if b.sold = 0 then b else ⟨b.stock + 1, b.sold - 1, b.till - 5⟩
  | .idle => b

def Booth.replay (b : Booth) (es : List Event) : Booth :=
  match es with
  | [] => b
  | e :: rest => (b.handle e).replay rest

def Booth.Balanced (b : Booth) : Prop := b.till = 5 * b.sold

theorem buy_zero (b : Booth) : b.handle (.buy 0) = b := by
  simp [Booth.handle]

theorem buy_too_many (b : Booth) (k) (h : b.stock < k) : b.handle (.buy k) = b := by
  simp only [Booth.handle]
  split
  · omega
  · rfl

theorem buy_refund (b : Booth) (h : 0 < b.stock) : (b.handle (.buy 1)).handle .refund = b := by
  cases b
  grind [Booth.handle]

theorem handle_total (b : Booth) (e) : (b.handle e).stock + (b.handle e).sold = b.stock + b.sold := by
  cases e <;> grind [Booth.handle]

theorem handle_balanced {b : Booth} (h : b.Balanced) (e) : (b.handle e).Balanced := by
  unfold Booth.Balanced at *
  cases e <;> grind [Booth.handle]

theorem replay_append (b : Booth) (es fs) : b.replay (es ++ fs) = (b.replay es).replay fs := by
  induction es generalizing b <;> simp [Booth.replay, *]

theorem replay_total (b : Booth) (es) : (b.replay es).stock + (b.replay es).sold = b.stock + b.sold := by
  induction es generalizing b with
  | nil => rfl
  | cons e es ih => rw [Booth.replay, ih, handle_total]

theorem replay_balanced {b : Booth} (h : b.Balanced) (es) : (b.replay es).Balanced := by
  induction es generalizing b with
  | nil => exact h
  | cons e es ih =>
    apply ih
    exact handle_balanced h e

theorem replay_idle (b : Booth) (n) : b.replay (List.replicate n .idle) = b := by
  induction n <;> simp_all [List.replicate_succ, Booth.replay, Booth.handle]

theorem till_multiple (n es) : 5 ∣ (Booth.replay ⟨n, 0, 0⟩ es).till := by
  refine ⟨(Booth.replay ⟨n, 0, 0⟩ es).sold, ?_⟩
  apply replay_balanced
  rfl
