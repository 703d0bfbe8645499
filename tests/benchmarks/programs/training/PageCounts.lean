/-! Rounding to whole pages, sharing items fairly, and growing a capacity by doubling. -/

namespace Paging

def pages (size n : Nat) : Nat := (n + size - 1) / size

def padded (size n : Nat) : Nat := pages size n * size

def trimmed (size n : Nat) : Nat := n / size * size

def share (n k i : Nat) : Nat := n / k + if i < n % k then 1 else 0

def offset (n k : Nat) : Nat → Nat
  | 0 => 0
  | i + 1 => offset n k i + share n k i

def grow (cap need : Nat) : Nat := if 0 < cap ∧ cap < need then grow (2 * cap) need else cap
termination_by need - cap

def copied (cap need : Nat) : Nat :=
  if 0 < cap ∧ cap < need then cap + copied (2 * cap) need else 0
termination_by need - cap

def slot (cols r c : Nat) : Nat := r * cols + c

variable {size m n k : Nat}

theorem pages_le_iff (hs : 0 < size) : pages size n ≤ k ↔ n ≤ k * size := by
  rw [pages, ← Nat.lt_succ_iff, Nat.div_lt_iff_lt_mul hs, Nat.succ_mul]
  omega

theorem le_padded (hs : 0 < size) (n : Nat) : n ≤ padded size n := by
  rw [padded, ← pages_le_iff hs]
  omega

theorem padded_lt (hs : 0 < size) (n : Nat) : padded size n < n + size := by
  have := Nat.div_mul_le_self (n + size - 1) size
  unfold padded pages
  omega

@[simp] theorem pages_one (n : Nat) : pages 1 n = n := by
  simp [pages]

theorem pages_eq_zero (hs : 0 < size) : pages size n = 0 ↔ n = 0 := by
  simpa using pages_le_iff hs (n := n) (k := 0)

theorem pages_mono (h : m ≤ n) : pages size m ≤ pages size n := by
  apply Nat.div_le_div_right
  omega

theorem pages_le_self (hs : 0 < size) : pages size n ≤ n := by
  rw [pages_le_iff hs]
  exact Nat.le_mul_of_pos_right n hs

theorem pages_add_le (hs : 0 < size) : pages size (m + n) ≤ pages size m + pages size n := by
  rw [pages_le_iff hs, Nat.add_mul]
  exact Nat.add_le_add (le_padded hs m) (le_padded hs n)

theorem pages_anti (hs : 0 < size) (h : size ≤ k) : pages k n ≤ pages size n := by
  rw [pages_le_iff (by omega)]
  calc n ≤ pages size n * size := le_padded hs n
    _ ≤ pages size n * k := Nat.mul_le_mul_left _ h

theorem pages_mul (hs : 0 < size) (k : Nat) : pages size (k * size) = k := by
  apply Nat.le_antisymm
  · simp [pages_le_iff hs]
  · exact Nat.le_of_mul_le_mul_right (le_padded hs _) hs

theorem pages_pages (hs : 0 < size) (hk : 0 < k) : pages k (pages size n) = pages (k * size) n := by
  have key (c : Nat) : pages k (pages size n) ≤ c ↔ pages (k * size) n ≤ c := by
    simp [pages_le_iff, hs, hk, Nat.mul_pos hk hs, Nat.mul_assoc]
  apply Nat.le_antisymm
  · simp [key]
  · simp [← key]

theorem dvd_padded : size ∣ padded size n := by
  apply Nat.dvd_mul_left

theorem padded_eq_self (hs : 0 < size) : padded size n = n ↔ size ∣ n := by
  constructor
  · intro h
    rw [← h]
    exact dvd_padded
  · rintro ⟨k, rfl⟩
    rw [padded, Nat.mul_comm size, pages_mul hs]

theorem padded_padded (hs : 0 < size) : padded size (padded size n) = padded size n := by
  simp [padded_eq_self hs, dvd_padded]

theorem padded_mono (h : m ≤ n) : padded size m ≤ padded size n := by
  apply Nat.mul_le_mul_right
  exact pages_mono h

theorem padded_least (hs : 0 < size) (hd : size ∣ m) (h : n ≤ m) : padded size n ≤ m := by
  have := padded_mono (size := size) h
  rwa [(padded_eq_self hs).mpr hd] at this

theorem padded_eight (n : Nat) : padded 8 n = n + (8 - n % 8) % 8 := by
  simp only [padded, pages]
  omega

theorem trimmed_add_mod (size n : Nat) : trimmed size n + n % size = n := by
  simp [trimmed, Nat.div_add_mod']

theorem trimmed_le : trimmed size n ≤ n := by
  have := trimmed_add_mod size n
  omega

theorem lt_trimmed_add (hs : 0 < size) : n < trimmed size n + size := by
  have := trimmed_add_mod size n
  have := Nat.mod_lt n hs
  omega

theorem padded_le_trimmed_add (hs : 0 < size) : padded size n ≤ trimmed size n + size := by
  apply padded_least hs
  · exact Nat.dvd_add (Nat.dvd_mul_left ..) (Nat.dvd_refl _)
  · exact Nat.le_of_lt (lt_trimmed_add hs)

theorem exists_aligned (hs : 0 < size) (n : Nat) : ∃ a, size ∣ a ∧ n ≤ a ∧ a < n + size := by
  exact ⟨padded size n, dvd_padded, le_padded hs n, padded_lt hs n⟩

theorem share_fair (i j : Nat) : share n k i ≤ share n k j + 1 := by
  unfold share
  split <;> omega

theorem share_anti {i j : Nat} (h : i ≤ j) : share n k j ≤ share n k i := by
  grind [share]

theorem share_exact (hk : 0 < k) (q i : Nat) : share (k * q) k i = q := by
  simp [share, Nat.mul_div_cancel_left q hk]

theorem share_pos (hk : 0 < k) (h : k ≤ n) (i : Nat) : 0 < share n k i := by
  have := Nat.div_pos h hk
  rw [share]
  omega

theorem offset_eq (i : Nat) : offset n k i = i * (n / k) + min i (n % k) := by
  induction i with
  | zero => simp [offset]
  | succ i ih =>
    rw [offset, ih, share, Nat.succ_mul]
    split <;> omega

theorem offset_last (hk : 0 < k) : offset n k k = n := by
  have := Nat.mod_lt n hk
  have := Nat.div_add_mod n k
  rw [offset_eq]
  omega

theorem offset_mono {i j : Nat} (h : i ≤ j) : offset n k i ≤ offset n k j := by
  induction h <;> grind [offset]

theorem offset_le {i : Nat} (hk : 0 < k) (h : i ≤ k) : offset n k i ≤ n := by
  simpa [offset_last hk] using offset_mono (n := n) (k := k) h

theorem exists_owner {x j : Nat} (h : x < offset n k j) :
    ∃ i, i < j ∧ offset n k i ≤ x ∧ x < offset n k (i + 1) := by
  induction j with
  | zero => contradiction
  | succ j ih =>
    rcases Nat.lt_or_ge x (offset n k j) with hx | hx
    · obtain ⟨i, hi, hr⟩ := ih hx
      exact ⟨i, by omega, hr⟩
    · exact ⟨j, by omega, hx, h⟩

theorem le_grow (cap need : Nat) : cap ≤ grow cap need := by
  fun_induction grow cap need <;> omega

theorem need_le_grow {cap : Nat} (h : 0 < cap) (need : Nat) : need ≤ grow cap need := by
  fun_induction grow cap need <;> omega

theorem grow_le (cap need : Nat) : grow cap need ≤ max cap (2 * need) := by
  fun_induction grow cap need <;> grind [grow]

theorem grow_enough {cap need : Nat} (h : need ≤ cap) : grow cap need = cap := by
  rw [grow, if_neg]
  omega

theorem grow_grow {cap : Nat} (h : 0 < cap) : grow (grow cap n) n = grow cap n := by
  exact grow_enough (need_le_grow h n)

theorem grow_shape (cap need : Nat) : ∃ e, grow cap need = cap * 2 ^ e := by
  fun_induction grow cap need with
  | case1 cap h ih =>
    obtain ⟨e, he⟩ := ih
    exact ⟨e + 1, by grind⟩
  | case2 => exact ⟨0, by simp⟩

theorem dvd_grow (cap need : Nat) : cap ∣ grow cap need := by
  obtain ⟨e, he⟩ := grow_shape cap need
  exact ⟨_, he⟩

theorem grow_stages (cap : Nat) (h : m ≤ n) : grow (grow cap m) n = grow cap n := by
  fun_induction grow cap m with
  | case1 cap hc ih => rw [ih, grow.eq_1 cap, if_pos (by omega)]
  | case2 => rfl

theorem grow_mono (cap : Nat) (h : m ≤ n) : grow cap m ≤ grow cap n := by
  rw [← grow_stages cap h]
  apply le_grow

theorem copied_add (cap need : Nat) : copied cap need + cap = grow cap need := by
  fun_induction grow cap need <;> grind [copied]

theorem copied_le (cap need : Nat) : copied cap need ≤ 2 * need := by
  have := copied_add cap need
  have := grow_le cap need
  omega

theorem slot_lt {rows cols r c : Nat} (hr : r < rows) (hc : c < cols) :
    slot cols r c < rows * cols := by
  have := Nat.mul_le_mul_right cols hr
  rw [Nat.succ_mul] at this
  unfold slot
  omega

theorem slot_mod {cols c : Nat} (hc : c < cols) (r : Nat) : slot cols r c % cols = c := by
  simp [slot, Nat.mod_eq_of_lt hc]

theorem slot_div {cols c : Nat} (hc : c < cols) (r : Nat) : slot cols r c / cols = r := by
  apply Nat.div_eq_of_lt_le
  · simp [slot]
  · exact slot_lt (Nat.lt_succ_self r) hc

theorem slot_inj {cols r c r' c' : Nat} (hc : c < cols) (hc' : c' < cols)
    (h : slot cols r c = slot cols r' c') : r = r' ∧ c = c' := by
  constructor
  · rw [← slot_div hc r, h, slot_div hc']
  · rw [← slot_mod hc r, h, slot_mod hc']

theorem slot_onto {cols : Nat} (h : 0 < cols) (n : Nat) : ∃ r c, c < cols ∧ slot cols r c = n := by
  refine ⟨n / cols, n % cols, Nat.mod_lt n h, ?_⟩
  exact Nat.div_add_mod' n cols

end Paging
