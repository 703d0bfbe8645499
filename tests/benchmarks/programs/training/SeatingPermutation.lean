/-! Reseating guests: bijections of `Fin n` with stored inverses, acting on vectors. -/

structure Seating (n : Nat) where
  seat : Fin n → Fin n
  guest : Fin n → Fin n
  guest_seat : ∀ i, guest (seat i) = i
  seat_guest : ∀ i, seat (guest i) = i

namespace Seating

variable {α β : Type} {n : Nat}

attribute [simp] guest_seat seat_guest

def stay : Seating n := ⟨id, id, fun _ => rfl, fun _ => rfl⟩

def undo (p : Seating n) : Seating n := ⟨p.guest, p.seat, p.seat_guest, p.guest_seat⟩

def andThen (p q : Seating n) : Seating n :=
  ⟨fun i => q.seat (p.seat i), fun i => p.guest (q.guest i), by simp, by simp⟩

def across : Seating n := ⟨Fin.rev, Fin.rev, Fin.rev_rev, Fin.rev_rev⟩

def other (a b i : Fin n) : Fin n := if i = a then b else if i = b then a else i

def trade (a b : Fin n) : Seating n := ⟨other a b, other a b, by grind [other], by grind [other]⟩

def rounds (p : Seating n) : Nat → Seating n
  | 0 => stay
  | k + 1 => (p.rounds k).andThen p

def arrange (p : Seating n) (v : Vector α n) : Vector α n := Vector.ofFn fun i => v[(p.guest i).val]

def trades : List (Fin n × Fin n) → Seating n
  | [] => stay
  | t :: ts => (trade t.1 t.2).andThen (trades ts)

def chart (p : Seating n) : List (Fin n) := List.ofFn p.seat

def Meets (p : Seating n) (i j : Fin n) : Prop := ∃ k, (p.rounds k).seat i = j

theorem seat_inj (p : Seating n) {i j : Fin n} : p.seat i = p.seat j ↔ i = j := by
  constructor
  · intro h
    simpa using congrArg p.guest h
  · rintro rfl
    rfl

theorem guest_eq_iff (p : Seating n) {i j : Fin n} : p.guest i = j ↔ p.seat j = i := by
  constructor <;> rintro rfl <;> simp

theorem seat_taken (p : Seating n) (j : Fin n) : ∃ i, p.seat i = j := by
  exact ⟨p.guest j, p.seat_guest j⟩

@[ext] theorem ext {p q : Seating n} (h : ∀ i, p.seat i = q.seat i) : p = q := by
  have hs : p.seat = q.seat := funext h
  have hg : p.guest = q.guest := by
    funext i
    rw [guest_eq_iff, h, seat_guest]
  cases p
  cases q
  simp_all

@[simp] theorem seat_andThen (p q : Seating n) (i : Fin n) :
    (p.andThen q).seat i = q.seat (p.seat i) := by
  rfl

@[simp] theorem stay_andThen (p : Seating n) : stay.andThen p = p := by
  ext1 i
  simp [stay]

@[simp] theorem andThen_stay (p : Seating n) : p.andThen stay = p := by
  cases p
  rfl

theorem andThen_assoc (p q r : Seating n) : (p.andThen q).andThen r = p.andThen (q.andThen r) := by
  simp [andThen]

theorem andThen_undo (p : Seating n) : p.andThen p.undo = stay := by
  ext1 i
  simp [undo, stay]

theorem undo_andThen_self (p : Seating n) : p.undo.andThen p = stay := by
  exact andThen_undo p.undo

theorem cancel_first {p q r : Seating n} (h : p.andThen q = p.andThen r) : q = r := by
  have := congrArg p.undo.andThen h
  simpa [← andThen_assoc, undo_andThen_self] using this

theorem undo_unique {p q : Seating n} (h : p.andThen q = stay) : q = p.undo := by
  apply cancel_first (p := p)
  rw [h, andThen_undo]

theorem across_twice : (across : Seating n).andThen across = stay := by
  ext1 i
  simp [across, stay]

theorem only_one_seat (p : Seating 1) : p = stay := by
  ext1 i
  omega

theorem trade_comm (a b : Fin n) : trade a b = trade b a := by
  ext1 i
  simp only [trade, other]
  grind

theorem trade_twice (a b : Fin n) : (trade a b).andThen (trade a b) = stay := by
  exact andThen_undo (trade a b)

theorem trade_eq_stay_iff (a b : Fin n) : trade a b = stay ↔ a = b := by
  constructor
  · intro h
    have := congrArg (·.seat a) h
    simpa [trade, other, stay] using this.symm
  · rintro rfl
    ext1 i
    simp only [trade, other, stay]
    grind

theorem trade_past (p : Seating n) (a b : Fin n) :
    (trade a b).andThen p = p.andThen (trade (p.seat a) (p.seat b)) := by
  ext1 i
  simp only [seat_andThen, trade, other, seat_inj]
  grind

theorem rounds_add (p : Seating n) (j k : Nat) :
    p.rounds (j + k) = (p.rounds j).andThen (p.rounds k) := by
  induction k with
  | zero => simp [rounds]
  | succ k ih => rw [← Nat.add_assoc, rounds, ih, andThen_assoc, rounds]

theorem rounds_stay (k : Nat) : (stay : Seating n).rounds k = stay := by
  induction k <;> simp_all [rounds]

theorem rounds_mul (p : Seating n) (j k : Nat) : p.rounds (j * k) = (p.rounds j).rounds k := by
  induction k <;> simp_all [rounds, Nat.mul_succ, rounds_add]

theorem rounds_mod {p : Seating n} {d : Nat} (h : p.rounds d = stay) (k : Nat) :
    p.rounds (k % d) = p.rounds k := by
  have e := rounds_add p (d * (k / d)) (k % d)
  rw [Nat.div_add_mod, rounds_mul, h, rounds_stay] at e
  simp [e]

theorem rounds_fixed {p : Seating n} {i : Fin n} (h : p.seat i = i) (k : Nat) :
    (p.rounds k).seat i = i := by
  induction k with
  | zero => rfl
  | succ k ih => simp [rounds, ih, h]

theorem rounds_commute {p q : Seating n} (h : p.andThen q = q.andThen p) (k : Nat) :
    (p.rounds k).andThen q = q.andThen (p.rounds k) := by
  induction k with
  | zero => simp [rounds]
  | succ k ih => rw [rounds, andThen_assoc, h, ← andThen_assoc, ih, andThen_assoc]

theorem meets_next (p : Seating n) (i : Fin n) : p.Meets i (p.seat i) := by
  refine ⟨1, ?_⟩
  simp [rounds]

theorem Meets.trans {p : Seating n} {i j k : Fin n} (h₁ : p.Meets i j) (h₂ : p.Meets j k) :
    p.Meets i k := by
  obtain ⟨a, rfl⟩ := h₁
  obtain ⟨b, rfl⟩ := h₂
  refine ⟨a + b, ?_⟩
  simp [rounds_add]

theorem Meets.eq_of_fixed {p : Seating n} {i j : Fin n} (h : p.Meets i j) (hi : p.seat i = i) :
    j = i := by
  obtain ⟨k, rfl⟩ := h
  exact rounds_fixed hi k

theorem getElem_arrange (p : Seating n) (v : Vector α n) (i : Nat) (h : i < n) :
    (p.arrange v)[i] = v[(p.guest ⟨i, h⟩).val] := by
  simp [arrange]

theorem arrange_stay (v : Vector α n) : stay.arrange v = v := by
  ext i hi
  simp [getElem_arrange, stay]

theorem arrange_andThen (p q : Seating n) (v : Vector α n) :
    (p.andThen q).arrange v = q.arrange (p.arrange v) := by
  ext i hi
  simp [getElem_arrange, andThen]

theorem undo_arrange (p : Seating n) (v : Vector α n) : p.undo.arrange (p.arrange v) = v := by
  rw [← arrange_andThen, andThen_undo, arrange_stay]

theorem arrange_injective (p : Seating n) {v w : Vector α n} (h : p.arrange v = p.arrange w) :
    v = w := by
  rw [← undo_arrange p v, h, undo_arrange]

theorem arrange_map (p : Seating n) (f : α → β) (v : Vector α n) :
    p.arrange (v.map f) = (p.arrange v).map f := by
  ext i hi
  simp [getElem_arrange]

theorem arrange_across (v : Vector α n) : across.arrange v = v.reverse := by
  ext i hi
  simp only [getElem_arrange, across, Fin.val_rev, Vector.getElem_reverse]
  congr 1
  omega

theorem arrange_trade (a b : Fin n) (v : Vector α n) : (trade a b).arrange v = v.swap a b := by
  ext i hi
  simp only [getElem_arrange, trade, other, Vector.getElem_swap]
  grind

theorem mem_of_mem_arrange {p : Seating n} {v : Vector α n} {x : α} (h : x ∈ p.arrange v) :
    x ∈ v := by
  obtain ⟨i, hi, rfl⟩ := Vector.getElem_of_mem h
  simp [getElem_arrange]

theorem mem_arrange {p : Seating n} {v : Vector α n} {x : α} : x ∈ p.arrange v ↔ x ∈ v := by
  refine ⟨mem_of_mem_arrange, fun h => ?_⟩
  apply mem_of_mem_arrange (p := p.undo)
  rwa [undo_arrange]

theorem arrange_set (p : Seating n) (v : Vector α n) (a : Fin n) (x : α) :
    p.arrange (v.set a x) = (p.arrange v).set (p.seat a) x := by
  ext i hi
  have := p.guest_eq_iff (i := ⟨i, hi⟩) (j := a)
  simp only [getElem_arrange, Vector.getElem_set]
  grind

theorem trades_append (ts us : List (Fin n × Fin n)) :
    trades (ts ++ us) = (trades ts).andThen (trades us) := by
  induction ts <;> simp_all [trades, andThen_assoc]

theorem trades_reverse (ts : List (Fin n × Fin n)) : trades ts.reverse = (trades ts).undo := by
  induction ts with
  | nil => rfl
  | cons t ts ih =>
    rw [List.reverse_cons, trades_append, ih]
    rfl

theorem arrange_trades (ts : List (Fin n × Fin n)) (v : Vector α n) :
    (trades ts).arrange v = ts.foldl (fun v t => v.swap t.1 t.2) v := by
  induction ts generalizing v with
  | nil => exact arrange_stay v
  | cons t ts ih => simp [trades, arrange_andThen, arrange_trade, ih]

theorem trades_bystander {ts : List (Fin n × Fin n)} {i : Fin n}
    (h : ∀ t ∈ ts, i ≠ t.1 ∧ i ≠ t.2) : (trades ts).seat i = i := by
  induction ts with
  | nil => rfl
  | cons t ts ih =>
    rw [List.forall_mem_cons] at h
    obtain ⟨⟨h₁, h₂⟩, h₃⟩ := h
    simp [trades, trade, other, h₁, h₂, ih h₃]

theorem mem_chart (p : Seating n) (j : Fin n) : j ∈ p.chart := by
  rw [chart, List.mem_ofFn]
  exact p.seat_taken j

theorem chart_andThen (p q : Seating n) : (p.andThen q).chart = p.chart.map q.seat := by
  apply List.ext_getElem <;> simp [chart]

theorem chart_injective {p q : Seating n} (h : p.chart = q.chart) : p = q := by
  ext1 i
  have := congrArg (·[i.val]?) h
  simpa [chart] using this

theorem nodup_chart (p : Seating n) : p.chart.Nodup := by
  rw [List.Nodup, List.pairwise_iff_getElem]
  intro i j hi hj hij
  simp [chart, seat_inj]
  omega

end Seating
