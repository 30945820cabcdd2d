mod hidden;
