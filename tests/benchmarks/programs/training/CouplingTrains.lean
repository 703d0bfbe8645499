/-! Trains of wagons whose couplings must match, with shunting, turning and loading. -/

@[ext] structure Wagon where
  nose : Nat
  rear : Nat
  cargo : Nat

def Wagon.turned (w : Wagon) : Wagon := ⟨w.rear, w.nose, w.cargo⟩
def Wagon.emptied (w : Wagon) : Wagon := { w with cargo := 0 }

def shunt : List Wagon → List Wagon → List Wagon
  | [], s => s
  | w :: t, s => shunt t (w.turned :: s)

def turnTrain (t : List Wagon) : List Wagon := shunt t []

def payload.loop (acc : Nat) : List Wagon → Nat
  | [] => acc
  | w :: t => loop (acc + w.cargo) t

def payload (t : List Wagon) : Nat := payload.loop 0 t

def convoy (t : List Wagon) : Nat → List Wagon
  | 0 => []
  | n + 1 => t ++ convoy t n

inductive Coupled : Nat → Nat → List Wagon → Prop
  | bare (a : Nat) : Coupled a a []
  | hook (w : Wagon) {b t} : Coupled w.rear b t → Coupled w.nose b (w :: t)

variable {a b c : Nat} {w v : Wagon} {s t u : List Wagon}

@[simp] theorem Wagon.turned_turned (w : Wagon) : w.turned.turned = w := by
  ext <;> rfl

theorem shunt_eq (t s) : shunt t s = (t.map Wagon.turned).reverse ++ s := by
  induction t generalizing s <;> simp [shunt, *]

theorem turnTrain_eq (t) : turnTrain t = (t.map Wagon.turned).reverse := by
  simpa [turnTrain] using shunt_eq t []

theorem shunt_eq_append (t s) : shunt t s = turnTrain t ++ s := by
  rw [shunt_eq, turnTrain_eq]

theorem turnTrain_cons (w t) : turnTrain (w :: t) = turnTrain t ++ [w.turned] := by
  rw [turnTrain, shunt, shunt_eq_append]

theorem turnTrain_append (s t) : turnTrain (s ++ t) = turnTrain t ++ turnTrain s := by
  simp only [turnTrain_eq, List.map_append, List.reverse_append]

@[simp] theorem turnTrain_turnTrain (t) : turnTrain (turnTrain t) = t := by
  simp [turnTrain_eq, Function.comp_def]

theorem turnTrain_inj (h : turnTrain s = turnTrain t) : s = t := by
  simpa using congrArg turnTrain h

theorem turnTrain_shunt (t s) : turnTrain (shunt t s) = shunt s t := by
  simp only [shunt_eq_append, turnTrain_append, turnTrain_turnTrain]

theorem turned_mem (h : w ∈ t) : w.turned ∈ turnTrain t := by
  rw [turnTrain_eq, List.mem_reverse]
  exact List.mem_map_of_mem h

theorem mem_of_turned (h : w.turned ∈ turnTrain t) : w ∈ t := by
  simpa using turned_mem h

theorem payload.loop_add (m n t) : loop (m + n) t = m + loop n t := by
  induction t generalizing n <;> simp [loop, Nat.add_assoc, *]

theorem payload.loop_eq (m t) : loop m t = m + payload t := by
  simpa [payload] using loop_add m 0 t

@[simp] theorem payload_nil : payload [] = 0 := by
  rfl

@[simp] theorem payload_cons (w t) : payload (w :: t) = w.cargo + payload t := by
  rw [payload, payload.loop, payload.loop_eq, Nat.zero_add]

theorem payload_shunt (t s) : payload (shunt t s) = payload t + payload s := by
  induction t generalizing s <;> grind [shunt, payload_cons, payload_nil, Wagon.turned]

theorem payload_turnTrain (t) : payload (turnTrain t) = payload t := by
  simpa [turnTrain] using payload_shunt t []

theorem payload_append (s t) : payload (s ++ t) = payload s + payload t := by
  simpa [shunt_eq_append, payload_turnTrain] using payload_shunt (turnTrain s) t

theorem cargo_le_payload (h : w ∈ t) : w.cargo ≤ payload t := by
  obtain ⟨l, r, rfl⟩ := List.append_of_mem h
  rw [payload_append, payload_cons]
  omega

theorem cargo_eq_zero (h : w ∈ t) (e : payload t = 0) : w.cargo = 0 := by
  simpa [e] using cargo_le_payload h

theorem payload_take_add_drop (t : List Wagon) (n) :
    payload (t.take n) + payload (t.drop n) = payload t := by
  rw [← payload_append, List.take_append_drop]

theorem payload_drop_le (t : List Wagon) (n) : payload (t.drop n) ≤ payload t := by
  have := payload_take_add_drop t n
  omega

theorem convoy_add (t m n) : convoy t (m + n) = convoy t n ++ convoy t m := by
  induction n <;> simp [convoy, ← Nat.add_assoc, *]

theorem convoy_succ' (t n) : convoy t (n + 1) = convoy t n ++ t := by
  rw [Nat.add_comm, convoy_add]
  simp [convoy]

theorem turnTrain_convoy (t n) : turnTrain (convoy t n) = convoy (turnTrain t) n := by
  induction n with
  | zero => rfl
  | succ n ih => rw [convoy_succ', turnTrain_append, ih, convoy]

theorem payload_convoy (t n) : payload (convoy t n) = n * payload t := by
  induction n <;> grind [convoy, payload_append, payload_nil]

theorem coupled_cons : Coupled a b (w :: t) ↔ w.nose = a ∧ Coupled w.rear b t := by
  constructor
  · intro h
    cases h
    simp [*]
  · rintro ⟨rfl, h⟩
    exact h.hook w

theorem Coupled.single (w : Wagon) : Coupled w.nose w.rear [w] := by
  exact (bare _).hook w

theorem Coupled.uncouple (h : Coupled a b (w :: t)) : Coupled w.rear b t := by
  exact (coupled_cons.mp h).2

theorem Coupled.nose_eq (h : Coupled a b (w :: t)) : w.nose = a := by
  exact (coupled_cons.mp h).1

theorem Coupled.shunt (h : Coupled a b t) (k : Coupled a c s) : Coupled b c (shunt t s) := by
  induction h generalizing s with
  | bare => exact k
  | hook w _ ih => exact ih (hook w.turned k)

theorem Coupled.turn (h : Coupled a b t) : Coupled b a (turnTrain t) := by
  exact h.shunt (bare a)

theorem Coupled.of_turn (h : Coupled a b (turnTrain t)) : Coupled b a t := by
  simpa using h.turn

theorem Coupled.append (h : Coupled a b s) (k : Coupled b c t) : Coupled a c (s ++ t) := by
  simpa [shunt_eq_append] using h.turn.shunt k

theorem Coupled.trail (h : Coupled a w.nose s) : Coupled a w.rear (s ++ [w]) := by
  exact h.append (single w)

theorem Coupled.rear_eq (h : Coupled a b (t ++ [w])) : w.rear = b := by
  have k := h.turn
  rw [turnTrain_append] at k
  exact Coupled.nose_eq (w := w.turned) k

theorem Coupled.divide (h : Coupled a c (s ++ t)) : ∃ b, Coupled a b s ∧ Coupled b c t := by
  induction s generalizing a with
  | nil => exact ⟨a, bare a, h⟩
  | cons w s ih =>
    obtain ⟨rfl, k⟩ := coupled_cons.mp h
    obtain ⟨b, l, r⟩ := ih k
    exact ⟨b, l.hook w, r⟩

theorem Coupled.neighbours (h : Coupled a b (s ++ w :: v :: t)) : v.nose = w.rear := by
  obtain ⟨c, -, k⟩ := h.divide
  exact k.uncouple.nose_eq

theorem Coupled.rotate (h : Coupled a a (s ++ t)) : ∃ b, Coupled b b (t ++ s) := by
  obtain ⟨b, l, r⟩ := h.divide
  exact ⟨b, r.append l⟩

theorem Coupled.of_infix (h : Coupled a b t) (i : s <:+: t) : ∃ x y, Coupled x y s := by
  obtain ⟨l, r, rfl⟩ := i
  obtain ⟨y, k, -⟩ := h.divide
  obtain ⟨x, -, m⟩ := k.divide
  exact ⟨x, y, m⟩

theorem Coupled.convoy (h : Coupled a a t) (n) : Coupled a a (convoy t n) := by
  induction n with
  | zero => constructor
  | succ n ih => exact h.append ih

theorem Coupled.shuttle (h : Coupled a b t) : Coupled a a (t ++ turnTrain t) := by
  exact h.append h.turn

theorem Coupled.unload (h : Coupled a b t) : Coupled a b (t.map Wagon.emptied) := by
  induction h with
  | bare => constructor
  | hook w _ ih => exact hook w.emptied ih

theorem payload_emptied (t : List Wagon) : payload (t.map Wagon.emptied) = 0 := by
  induction t <;> simp_all [Wagon.emptied]

theorem Coupled.exists_empty (h : Coupled a b t) : ∃ s, Coupled a b s ∧ payload s = 0 := by
  exact ⟨_, h.unload, payload_emptied t⟩
