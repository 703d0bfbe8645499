/-! Carousels: invertible moves between stations, their powers, orbits and return times. -/

structure Carousel (α : Type) where
  fwd : α → α
  back : α → α
  back_fwd : ∀ x, back (fwd x) = x
  fwd_back : ∀ x, fwd (back x) = x

namespace Carousel

variable {α : Type}

def inv (c : Carousel α) : Carousel α := ⟨c.back, c.fwd, c.fwd_back, c.back_fwd⟩

def spin (c : Carousel α) : Nat → α → α
  | 0, x => x
  | n + 1, x => c.spin n (c.fwd x)

def tour.go (c : Carousel α) : Nat → α → List α → List α
  | 0, _, acc => acc.reverse
  | n + 1, x, acc => go c n (c.fwd x) (x :: acc)

def tour (c : Carousel α) (n : Nat) (x : α) : List α := tour.go c n x []

structure Returns (c : Carousel α) (n : Nat) (x : α) : Prop where
  eq : c.spin n x = x

inductive Meets (c : Carousel α) (x y : α) : Prop
  | intro (m n : Nat) : c.spin m x = c.spin n y → Meets c x y

variable {c : Carousel α} {m n : Nat} {x y z : α}

@[simp] theorem inv_inv (c : Carousel α) : c.inv.inv = c := by
  rfl

theorem fwd_inj (h : c.fwd x = c.fwd y) : x = y := by
  rw [← c.back_fwd x, h, c.back_fwd]

theorem back_inj (h : c.back x = c.back y) : x = y := by
  exact fwd_inj (c := c.inv) h

theorem spin_add (c : Carousel α) (m n x) : c.spin (m + n) x = c.spin m (c.spin n x) := by
  induction n generalizing x with
  | zero => rfl
  | succ n ih => exact ih (c.fwd x)

theorem spin_comm (c : Carousel α) (m n x) : c.spin m (c.spin n x) = c.spin n (c.spin m x) := by
  rw [← spin_add, Nat.add_comm, spin_add]

theorem spin_fwd (c : Carousel α) (n x) : c.spin n (c.fwd x) = c.fwd (c.spin n x) := by
  simpa [spin] using c.spin_comm n 1 x

theorem spin_succ' (c : Carousel α) (n x) : c.spin (n + 1) x = c.fwd (c.spin n x) := by
  rw [spin, spin_fwd]

theorem spin_back (c : Carousel α) (n x) : c.spin n (c.back x) = c.back (c.spin n x) := by
  apply fwd_inj (c := c)
  rw [← spin_fwd, fwd_back, fwd_back]

theorem inv_spin_spin (c : Carousel α) (n x) : c.inv.spin n (c.spin n x) = x := by
  induction n generalizing x with
  | zero => rfl
  | succ n ih =>
    rw [c.inv.spin_succ', spin, ih]
    exact c.back_fwd x

theorem spin_inv_spin (c : Carousel α) (n x) : c.spin n (c.inv.spin n x) = x := by
  simpa using c.inv.inv_spin_spin n x

theorem spin_inj : c.spin n x = c.spin n y ↔ x = y := by
  refine ⟨fun h => ?_, congrArg _⟩
  simpa only [inv_spin_spin] using congrArg (c.inv.spin n) h

theorem spin_eq_iff : c.spin n x = y ↔ x = c.inv.spin n y := by
  rw [← spin_inj (c := c) (n := n) (x := x), spin_inv_spin]

theorem tour.go_eq (c : Carousel α) (n x acc) :
    tour.go c n x acc = acc.reverse ++ (List.range n).map (c.spin · x) := by
  induction n generalizing x acc <;>
    simp [tour.go, List.range_succ_eq_map, spin, Function.comp_def, *]

theorem tour_eq (c : Carousel α) (n x) : c.tour n x = (List.range n).map (c.spin · x) := by
  simpa [tour] using tour.go_eq c n x []

theorem length_tour (c : Carousel α) (n x) : (c.tour n x).length = n := by
  rw [tour_eq, List.length_map, List.length_range]

theorem mem_tour : y ∈ c.tour n x ↔ ∃ i, i < n ∧ c.spin i x = y := by
  simp only [tour_eq, List.mem_map, List.mem_range]

theorem tour_succ (c : Carousel α) (n x) : c.tour (n + 1) x = c.tour n x ++ [c.spin n x] := by
  simp [tour_eq, List.range_succ]

theorem tour_fwd (c : Carousel α) (n x) : c.tour n (c.fwd x) = (c.tour n x).map c.fwd := by
  simp [tour_eq, spin_fwd]

theorem self_mem_tour (h : 0 < n) : x ∈ c.tour n x := by
  rw [mem_tour]
  exact ⟨0, h, rfl⟩

theorem Returns.zero : c.Returns 0 x := by
  exact ⟨rfl⟩

theorem Returns.spin_add (h : c.Returns n x) (m) : c.spin (m + n) x = c.spin m x := by
  rw [Carousel.spin_add, h.eq]

theorem Returns.add (h : c.Returns m x) (g : c.Returns n x) : c.Returns (m + n) x := by
  constructor
  rw [g.spin_add, h.eq]

theorem Returns.of_add (h : c.Returns (m + n) x) (g : c.Returns n x) : c.Returns m x := by
  constructor
  simpa only [g.spin_add] using h.eq

theorem Returns.mul (h : c.Returns n x) (k) : c.Returns (n * k) x := by
  induction k with
  | zero => exact .zero
  | succ k ih => exact ih.add h

theorem Returns.of_dvd (h : c.Returns n x) (d : n ∣ m) : c.Returns m x := by
  obtain ⟨k, rfl⟩ := d
  exact h.mul k

theorem Returns.of_one (h : c.Returns 1 x) (n) : c.Returns n x := by
  simpa using h.mul n

theorem Returns.spin_mod (h : c.Returns n x) (m) : c.spin (m % n) x = c.spin m x := by
  rw [← (h.mul (m / n)).spin_add, Nat.mod_add_div]

theorem Returns.mod (h : c.Returns m x) (g : c.Returns n x) : c.Returns (m % n) x := by
  constructor
  rw [g.spin_mod, h.eq]

theorem Returns.gcd (h : c.Returns m x) (g : c.Returns n x) : c.Returns (m.gcd n) x := by
  induction m, n using Nat.gcd.induction with
  | H0 n => simpa using g
  | H1 m n _ ih =>
    rw [Nat.gcd_rec]
    exact ih (g.mod h) h

theorem Returns.fixed (h : c.Returns m x) (g : c.Returns n x) (e : m.gcd n = 1) : c.fwd x = x := by
  simpa [e, spin] using (h.gcd g).eq

theorem Returns.inv (h : c.Returns n x) : c.inv.Returns n x := by
  constructor
  simpa only [h.eq] using c.inv_spin_spin n x

theorem Returns.of_inv (h : c.inv.Returns n x) : c.Returns n x := by
  simpa using h.inv

theorem returns_spin_iff : c.Returns n (c.spin m x) ↔ c.Returns n x := by
  have e : c.spin n (c.spin m x) = c.spin m x ↔ c.spin n x = x := by rw [spin_comm, spin_inj]
  exact ⟨fun h => ⟨e.mp h.eq⟩, fun h => ⟨e.mpr h.eq⟩⟩

theorem returns_fwd_iff : c.Returns n (c.fwd x) ↔ c.Returns n x := by
  exact returns_spin_iff (m := 1)

theorem Returns.spin_mem_tour (h : c.Returns n x) (p : 0 < n) (m) : c.spin m x ∈ c.tour n x := by
  rw [mem_tour]
  exact ⟨m % n, Nat.mod_lt m p, h.spin_mod m⟩

theorem meets_spin (c : Carousel α) (n x) : c.Meets x (c.spin n x) := by
  exact ⟨n, 0, rfl⟩

theorem Meets.refl (c : Carousel α) (x) : c.Meets x x := by
  simpa [spin] using c.meets_spin 0 x

theorem Meets.symm (h : c.Meets x y) : c.Meets y x := by
  obtain ⟨m, n, e⟩ := h
  exact ⟨n, m, e.symm⟩

theorem Meets.trans (h : c.Meets x y) (g : c.Meets y z) : c.Meets x z := by
  obtain ⟨m, n, e⟩ := h
  obtain ⟨i, j, f⟩ := g
  refine ⟨i + m, n + j, ?_⟩
  rw [spin_add, e, spin_comm, f, spin_add]

theorem Meets.fwd (h : c.Meets x y) : c.Meets x (c.fwd y) := by
  exact h.trans (c.meets_spin 1 y)

theorem meets_back (c : Carousel α) (x) : c.Meets (c.back x) x := by
  simpa only [fwd_back] using (Meets.refl c (c.back x)).fwd

theorem Meets.back (h : c.Meets x y) : c.Meets x (c.back y) := by
  exact h.trans (c.meets_back y).symm

theorem Meets.of_mem_tour (h : y ∈ c.tour n x) : c.Meets x y := by
  obtain ⟨i, -, rfl⟩ := mem_tour.mp h
  apply meets_spin

theorem Meets.returns (h : c.Meets x y) (r : c.Returns n x) : c.Returns n y := by
  obtain ⟨i, j, e⟩ := h
  rwa [← returns_spin_iff (m := i), e, returns_spin_iff] at r

theorem Meets.eq_of_fixed (h : c.Meets x y) (r : c.Returns 1 x) : x = y := by
  have s := h.returns r
  obtain ⟨i, j, e⟩ := h
  rwa [(r.of_one i).eq, (s.of_one j).eq] at e

end Carousel
